//! The form in which a player picks a name, an army and a shield.

use warmoot_atlas::Arms;
use warmoot_rules::{Faction, Pattern, RealmId, Ruler, Shield, Tincture};
use yew::prelude::*;

use crate::{
    map::ShieldIcon,
    widgets::{TextField, choose},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ruler: Ruler,
    pub on_change: Callback<Ruler>,
    /// The realms after the eighth choose from a second set of shields.
    #[prop_or(RealmId(0))]
    pub realm: RealmId,
}

#[component]
pub fn RulerForm(Props { ruler, on_change, realm }: &Props) -> Html {
    fn field<T>(ruler: &Ruler, on_change: &Callback<Ruler>, put: impl Fn(Ruler, T) -> Ruler + 'static) -> Callback<T> {
        let ruler = ruler.clone();
        on_change.reform(move |value| put(ruler.clone(), value))
    }
    let on_faction = field(ruler, on_change, |ruler, id| Ruler { faction: Faction(id), ..ruler });
    let mut armies: Vec<_> = Faction::ARMIES.iter().map(|(id, name)| (id.to_string(), name.to_string())).collect();
    // Remembered, or else typing "skaven raiders" would close the field after its first word.
    let typing = use_state_eq(|| ruler.faction.is_home_made());
    let custom = *typing || ruler.faction.is_home_made();
    armies.push((String::new(), "An army of my own".into()));
    let chosen = if custom { String::new() } else { ruler.faction.0.clone() };
    let on_choice = on_faction.reform(move |id: String| {
        typing.set(id.is_empty());
        id
    });
    let choice = |part: usize, shield: Shield| {
        let arms = Arms::new(shield, *realm);
        let name = format!("{} {}", arms.names()[part], ["shield", "pattern"][part]);
        html! {
            <button type="button" class="quiet" aria-label={name.clone()} title={name}
                aria-pressed={(shield == ruler.shield).to_string()}
                onclick={field(ruler, on_change, move |ruler, _| Ruler { shield, ..ruler })}>
                <ShieldIcon {arms} size={30} />
            </button>
        }
    };
    html! {
        <>
            <div class="pair">
                <TextField label="Your name" value={ruler.name.clone()}
                    on_change={field(ruler, on_change, |ruler, name| Ruler { name, ..ruler })} />
                { choose("Your army", armies, &chosen, on_choice) }
            </div>
            if custom {
                <div class="stack tight">
                    <TextField label="Name of your army" value={ruler.faction.0.clone()} on_change={on_faction} />
                    <small role="status">{ taken_as(&ruler.faction.0) }</small>
                </div>
            }
            <fieldset class="arms">
                <legend>{ "Your shield" }</legend>
                <span class="chosen"><ShieldIcon arms={Arms::new(ruler.shield, *realm)} size={72} /></span>
                <div class="choices">
                    { for Tincture::ALL.map(|tincture| choice(0, Shield { tincture, ..ruler.shield })) }
                    { for Pattern::ALL.map(|pattern| choice(1, Shield { pattern, ..ruler.shield })) }
                </div>
            </fieldset>
        </>
    }
}

fn taken_as(typed: &str) -> String {
    match Faction::typed(typed) {
        army if army.is_home_made() => "This is a home-made army, with no rule of its own on the map.".into(),
        army => format!("This will be taken as {}.", army.name()),
    }
}

/// Every army, after this choice of none.
pub fn armies(none: &str) -> Vec<(Option<Faction>, String)> {
    let armies = Faction::ARMIES.iter().map(|(id, name)| (Some(Faction::named(id)), (*name).into()));
    [(None, none.into())].into_iter().chain(armies).collect()
}
