//! What every part of a battle's screen reads, and acts through.

use std::{ops::Deref, rc::Rc};

use warmoot_api::tabletop::{Mire, Sitting, Venue};
use warmoot_atlas::Arms;
use warmoot_mire::{Battle, Change, Intent, Move, Postscript, Side};
use warmoot_rules::{Pattern, Shield, Tincture};
use yew::prelude::*;

use crate::map::ShieldIcon;

/// The battle as this device sees it, and the means to act in it.
#[derive(Clone, PartialEq)]
pub struct Field {
    pub venue: Venue,
    pub sitting: Rc<Sitting>,
    pub send: Callback<Intent>,
    pub add: Callback<Postscript>,
}

impl Deref for Field {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.mire().scene.battle
    }
}

impl Field {
    pub fn mire(&self) -> &Mire {
        &self.sitting.mire
    }

    /// The rival, if their app is too old to read a postscript.
    pub fn outdated(&self) -> Option<&str> {
        let me = self.mire().me.filter(|_| !self.sitting.reads_postscripts)?;
        Some(&self.players[me.other()])
    }

    /// Whether this device speaks for this side.
    pub fn is_ours(&self, side: Side) -> bool {
        self.mire().me.is_none_or(|me| me == side)
    }

    /// Whether a side that we speak for can still change the field: it has not sealed orders, nor is the score final.
    pub fn is_free(&self) -> bool {
        !self.sitting.settled
            && Side::BOTH.into_iter().any(|side| self.is_ours(side) && !self.mire().scene.sealed[side])
    }

    pub fn intend<In>(&self, intent: Intent) -> Callback<In> {
        self.send.reform(move |_| intent.clone())
    }

    pub fn play<In>(&self, play: Move) -> Callback<In> {
        self.intend(Intent::Move(play))
    }

    pub fn change(&self, change: Change) {
        self.send.emit(Intent::Move(Move::Change(change)));
    }

    pub fn shield(&self, side: Side, size: u32) -> Html {
        let plain = Shield { tincture: Tincture::ALL[side as usize], pattern: Pattern::ALL[side as usize + 1] };
        let borne = self.mire().shields.zip(self.sitting.realms);
        let arms = borne.map_or(plain.into(), |(shields, realms)| Arms::new(shields[side], realms[side]));
        html! { <ShieldIcon {arms} {size} /> }
    }

    /// The words that are read from across the table.
    pub fn call(&self, side: Option<Side>, title: &str, text: &str) -> Html {
        html! {
            <header class="call" role="status">
                { side.map(|side| self.shield(side, 64)) }
                <h3>{ title }</h3>
                <p>{ text }</p>
            </header>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    pub field: Field,
}

/// Not a fieldset, whose legend WebKit lays out late, so that its buttons move under the finger.
pub fn choices(question: &str, buttons: impl IntoIterator<Item = Html>) -> Html {
    html! {
        <div class="stack tight" role="group" aria-label={question.to_owned()}>
            <h4>{ question }</h4>
            <div class="row wrap picks">{ for buttons }</div>
        </div>
    }
}
