//! The page inside Warmoot's window. It holds no rule of its own: it asks `warmoot-rules` and the node.

mod app;
mod campaign;
mod crash;
mod economy;
mod files;
mod founding;
mod home;
mod lobby;
mod map;
mod node;
mod play;
mod prefs;
mod records;
mod reveal;
mod rounds;
mod tabletop;
mod upkeep;
mod widgets;
mod words;

fn main() {
    yew::set_custom_panic_hook(Box::new(|panic| crash::show(&panic.to_string())));
    yew::Renderer::<app::App>::new().render();
}
