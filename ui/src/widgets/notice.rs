//! Things that the app tells the player.

use yew::prelude::*;

use super::Icon;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Plain,
    Hint,
    Good,
    /// Screen readers announce it at once.
    Bad,
}

pub fn notice(tone: Tone, content: impl Into<Html>) -> Html {
    let (class, icon) = match tone {
        Tone::Plain => (None, Icon::Info),
        Tone::Hint => (Some("hint"), Icon::Spark),
        Tone::Good => (Some("good"), Icon::Tick),
        Tone::Bad => (Some("bad"), Icon::Warning),
    };
    html! {
        <div class={classes!("notice", class)} role={if tone == Tone::Bad { "alert" } else { "note" }}>
            { icon.html() }<div class="grow">{ content.into() }</div>
        </div>
    }
}

/// Stands where a list would, and says what will fill it.
pub fn empty(icon: Icon, title: &str, text: &str) -> Html {
    html! { <div class="empty">{ icon.html() }<h3>{ title }</h3><p>{ text }</p></div> }
}

pub fn busy(doing: &str) -> Html {
    html! { <p class="row soft" role="status"><span class="spinner" />{ doing }</p> }
}
