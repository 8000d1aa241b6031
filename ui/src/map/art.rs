//! Drawings from `warmoot-atlas`, as parts of the page.

use warmoot_atlas::Arms;
use yew::prelude::*;

/// SVG from `warmoot-atlas`, which escapes whatever a player wrote.
pub fn art(svg: impl Into<AttrValue>) -> Html {
    Html::from_html_unchecked(svg.into())
}

#[derive(PartialEq, Properties)]
pub struct ShieldProps {
    pub arms: Arms,
    /// Its height in pixels.
    #[prop_or(24)]
    pub size: u32,
}

/// Hidden from screen readers: put a name beside it.
#[component]
pub fn ShieldIcon(ShieldProps { arms, size }: &ShieldProps) -> Html {
    html! {
        <svg class="shield" viewBox="-24 -26 48 52" width={(size * 12 / 13).to_string()} height={size.to_string()} aria-hidden="true">
            { art(arms.art()) }
        </svg>
    }
}
