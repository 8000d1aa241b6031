//! The interactive map that every screen uses.

mod camera;
mod hand;
mod layers;
mod legend;
mod overlay;
mod panel;
mod view;

use warmoot_rules::Shield;
use yew::prelude::*;

pub use hand::Stroke;
pub use legend::symbol;
pub use overlay::{Arrow, Caption, Mark, Overlay, Ring, Target};
pub use panel::{HexPanel, features};
pub use view::MapView;

/// SVG from `warmoot-atlas`, which escapes whatever a player wrote.
fn art(svg: impl Into<AttrValue>) -> Html {
    Html::from_html_unchecked(svg.into())
}

#[derive(PartialEq, Properties)]
pub struct ShieldProps {
    pub shield: Shield,
    /// Its height in pixels.
    #[prop_or(24)]
    pub size: u32,
}

/// Hidden from screen readers: put a name beside it.
#[component]
pub fn ShieldIcon(ShieldProps { shield, size }: &ShieldProps) -> Html {
    html! {
        <svg class="shield" viewBox="-24 -26 48 52" width={(size * 12 / 13).to_string()} height={size.to_string()} aria-hidden="true">
            { art(warmoot_atlas::shield(*shield)) }
        </svg>
    }
}
