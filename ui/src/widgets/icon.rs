//! Line icons on a 24-unit grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Arrow,
    Back,
    Banner,
    Bell,
    Book,
    Chart,
    Chest,
    Clock,
    Close,
    Coin,
    Copy,
    Crown,
    Die,
    Export,
    Eye,
    Flame,
    Import,
    Info,
    Letter,
    Link,
    Lock,
    Map,
    Minus,
    Moon,
    More,
    Phone,
    Play,
    Plus,
    Print,
    Scroll,
    Shield,
    Signal,
    Spark,
    Sprout,
    Sun,
    Swords,
    Table,
    Talk,
    Tick,
    Undo,
    Warning,
}

impl Icon {
    /// Hidden from screen readers: put words beside it.
    pub fn html(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }

    /// A button that shows only this icon.
    pub fn button(self, name: &str, onclick: Callback<MouseEvent>) -> Html {
        let name = AttrValue::from(name.to_owned());
        html! { <button type="button" class="quiet" aria-label={&name} title={&name} {onclick}>{ self.html() }</button> }
    }

    pub fn path(self) -> &'static str {
        match self {
            Self::Arrow => "M4 12h16M14 6l6 6-6 6",
            Self::Back => "M15 5l-7 7 7 7",
            Self::Banner => "M6 3v18M6 5h13l-3 4 3 4H6",
            Self::Bell => "M4 17h16l-2-3v-4a6 6 0 00-12 0v4zM10 20h4",
            Self::Book => "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
            Self::Chart => "M4 4v16h16M8 15l4-5 3 3 5-7",
            Self::Chest => "M3 5h18v4H3zM5 9v10h14V9M10 13h4",
            Self::Clock => "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Coin => "M12 3a9 9 0 100 18 9 9 0 000-18M12 8l3 4-3 4-3-4z",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Crown => "M4 19h16M4 16L3 6l5 4 4-6 4 6 5-4-1 10z",
            Self::Die => {
                "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
            }
            Self::Export => "M12 4v11M7 11l5 5 5-5M4 20h16",
            Self::Eye => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 100 6 3 3 0 000-6",
            Self::Flame => "M12 3c0 5 6 6 6 12a6 6 0 01-12 0c0-2 1-4 3-5 0 2 1 3 2 3-1-4-1-7 1-10",
            Self::Import => "M12 16V5M7 9l5-5 5 5M4 20h16",
            Self::Info => "M12 3a9 9 0 100 18 9 9 0 000-18M12 11v5M12 8h.1",
            Self::Letter => "M3 6h18v13H3zM3 7l9 7 9-7",
            Self::Link => "M8 7a5 5 0 100 10 5 5 0 000-10M16 7a5 5 0 100 10 5 5 0 000-10",
            Self::Lock => "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
            Self::Map => "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
            Self::Minus => "M5 12h14",
            Self::Moon => "M20 14A8 8 0 1110 4a7 7 0 0010 10",
            Self::More => "M4 7h16M4 12h16M4 17h16",
            Self::Phone => "M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1zM11 18h2",
            Self::Play => "M7 4l13 8-13 8z",
            Self::Plus => "M5 12h14M12 5v14",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Scroll => "M6 3h13v15a3 3 0 01-3 3H5a2 2 0 01-2-2v-2h12v2M6 3v14M10 8h5M10 12h5",
            Self::Shield => "M5 4h14v8c0 5-4 8-7 9-3-1-7-4-7-9z",
            Self::Signal => "M3 9a13 13 0 0118 0M7 13a7.5 7.5 0 0110 0M12 17a1 1 0 100 2 1 1 0 000-2",
            Self::Spark => "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9",
            Self::Sprout => "M12 21v-9M12 14c-5 0-8-2-8-7 5 0 8 2 8 7M12 12c0-5 3-8 8-8 0 5-3 8-8 8",
            Self::Sun => {
                "M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1"
            }
            Self::Swords => "M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5M4 4h3M4 4v3M20 4h-3M20 4v3",
            Self::Table => "M9 5a3 3 0 100 6 3 3 0 000-6M3 20a6 6 0 0112 0M16 5a3 3 0 010 6M18 14c2 1 3 3 3 6",
            Self::Talk => "M4 5h16v11H11l-5 4v-4H4z",
            Self::Tick => "M5 13l4 4L19 7",
            Self::Undo => "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
            Self::Warning => "M12 4L2 20h20zM12 10v4M12 17h.1",
        }
    }
}
