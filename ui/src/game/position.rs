//! What every screen of a running campaign reads, and the one way in which they change the draft.

use std::{ops::Deref, rc::Rc};

use warmoot_api::{
    Act, Play, SeatState, Standing,
    query::{self, In},
};
use warmoot_atlas::Scene;
use warmoot_rules::{Ask, Campaign, Dealings, DealingsAsk, Decisions, Dispatch, Hex, RealmId, Refusal};
use yew::prelude::*;

use super::line::RuleLink;
use crate::{
    frame::{Frame, use_frame},
    widgets::Tone,
    words::sentence,
};

/// Compared by identity, so that passing it about costs the same on any size of map.
#[derive(Clone)]
pub struct Game(Rc<Position>);

/// The open round, from the chair of the player at the screen.
pub struct Position {
    pub id: AttrValue,
    pub play: Rc<Play>,
    pub campaign: Rc<Campaign>,
    pub scene: Rc<Scene>,
    ask: Rc<Option<Ask>>,
    pub dealings_ask: Rc<DealingsAsk>,
    /// [`warmoot_api::Briefing::my_move`].
    my_move: bool,
    /// Ahead of `play.draft` while it is being saved.
    pub draft: Dispatch,
    pub frame: Frame,
    save: Callback<Dispatch>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Game {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.0
    }
}

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: Game,
}

impl Game {
    /// Our realm and what it is asked, for as long as we may still decide.
    pub fn asked(&self) -> Option<(RealmId, &Ask)> {
        self.play.me.zip(self.ask.as_ref().as_ref()).filter(|_| self.my_move)
    }

    pub fn seat(&self) -> Option<SeatState> {
        self.play.seats.iter().find(|seat| Some(seat.realm) == self.play.me).map(|seat| seat.state)
    }

    pub fn is_bot(&self, realm: RealmId) -> bool {
        self.play.seats.iter().any(|seat| seat.realm == realm && seat.state == SeatState::Bot)
    }

    /// Whether the battle here has a result, agreed or ruled, and so will not go to the dice.
    pub fn is_settled(&self, hex: Hex) -> bool {
        let standing = self.campaign.battle_at(hex).map(|battle| self.play.standing(battle));
        matches!(standing, Some(Standing::Agreed(_) | Standing::Ruled(_)))
    }

    /// Whether the player has sealed decisions of their own in this round.
    pub fn has_sealed(&self) -> bool {
        self.ask.is_some() && matches!(self.seat(), Some(SeatState::Sealed | SeatState::SealedTwice))
    }

    /// The query that does this in our campaign.
    pub fn here<A: Act>(&self, act: A) -> In<A> {
        act.within(&self.id)
    }

    /// A callback that sends this action.
    pub fn act<Input>(&self, act: impl Act + Clone + 'static) -> Callback<Input> {
        self.frame.sender(self.here(act))
    }

    /// The player's own draft.
    pub fn pen(&self, realm: RealmId) -> Pen {
        Pen::new(self, realm, self.draft.clone(), self.save.clone())
    }
}

/// A realm's decisions, and the means to change them: the player's draft, or a guess in the sandbox.
#[derive(Clone, PartialEq)]
pub struct Pen {
    pub game: Game,
    pub realm: RealmId,
    pub decisions: Decisions,
    pub dealings: Dealings,
    keep: Callback<Dispatch>,
}

impl Pen {
    pub fn new(game: &Game, realm: RealmId, draft: Dispatch, keep: Callback<Dispatch>) -> Self {
        Self { game: game.clone(), realm, decisions: draft.decisions, dealings: draft.dealings, keep }
    }

    /// Makes a change if the rules allow it, and otherwise tells the player why not.
    pub fn write(&self, change: impl FnOnce(&mut Decisions)) -> bool {
        self.amend(|dispatch| change(&mut dispatch.decisions))
    }

    /// As [`Self::on`], for what edition 2 adds.
    pub fn deal<In>(&self, change: impl Fn(&mut Dealings, In) + 'static) -> Callback<In> {
        let pen = self.clone();
        Callback::from(move |input| {
            pen.amend(|dispatch| change(&mut dispatch.dealings, input));
        })
    }

    fn amend(&self, change: impl FnOnce(&mut Dispatch)) -> bool {
        let before = Dispatch::new(self.decisions.clone(), self.dealings.clone());
        let mut after = before.clone();
        change(&mut after);
        let refusal = self.game.campaign.check_dispatch_change(self.realm, &before, &after).err();
        self.game.frame.toast.emit(refusal.as_ref().map(|refusal| (Tone::Bad, self.explain(refusal))));
        if refusal.is_none() {
            self.keep.emit(after);
        }
        refusal.is_none()
    }

    /// A callback that [writes](Self::write).
    pub fn on<In>(&self, change: impl Fn(&mut Decisions, In) + 'static) -> Callback<In> {
        let pen = self.clone();
        Callback::from(move |input| {
            pen.write(|decisions| change(decisions, input));
        })
    }

    fn explain(&self, refusal: &Refusal) -> Html {
        html! { <>{ sentence(&refusal.reason) }{ " " }<RuleLink campaign={&self.game.campaign} rule={refusal.rule.clone()} /></> }
    }
}

#[hook]
pub fn use_game(id: &AttrValue, play: &Rc<Play>, dealings: &Dealings, my_move: bool) -> Game {
    let frame = use_frame();
    let round = play.round;
    // A refusal belongs to one player's round.
    use_effect_with((round, play.me), {
        let outdate = frame.outdate.clone();
        move |_| move || outdate.emit(())
    });
    let campaign = use_memo(play.campaign.clone(), Campaign::clone);
    let scene = use_memo(campaign.clone(), |campaign| Scene::of(campaign));
    let dealings_ask = use_memo((campaign.clone(), play.me), |(campaign, me)| {
        me.map(|me| campaign.dealings_asked(me)).unwrap_or_default()
    });
    let saved = Dispatch::new(play.draft.clone(), dealings.clone());

    // The drafts that this window has sent in this round. The newest stands while the node reports any of them,
    // or the one from before them; any other comes from the command line, and takes over.
    let sent = use_memo((campaign.clone(), play.me), |_| std::cell::RefCell::new(Vec::<Dispatch>::new()));
    let redraw = use_force_update();
    if !sent.borrow().contains(&saved) {
        sent.replace(vec![saved]);
    }
    let draft = sent.borrow().last().cloned().unwrap_or_default();
    // A break opens the former ally's land to this round's orders.
    let ask = use_memo((campaign.clone(), play.me, draft.dealings.breaks.clone()), |(campaign, me, _)| {
        me.and_then(|me| campaign.for_orders(me, &draft.dealings).asked(me))
    });

    let position = use_memo((play.clone(), draft, my_move), |(play, draft, _)| {
        let (saver, saved_in) = (frame.clone(), id.clone());
        let save = Callback::from(move |dispatch: Dispatch| {
            sent.borrow_mut().push(dispatch.clone());
            redraw.force_update();
            let (frame, sent, redraw) = (saver.clone(), sent.clone(), redraw.clone());
            let save = query::SaveDispatch { round, dispatch: Box::new(dispatch) };
            saver.ask(save.within(&saved_in), move |reply| {
                if let Err(why) = reply {
                    sent.take();
                    redraw.force_update();
                    frame.tell_refusal(&why);
                }
            });
        });
        Position {
            id: id.clone(),
            play: play.clone(),
            campaign,
            scene,
            ask,
            dealings_ask,
            my_move,
            draft: draft.clone(),
            frame,
            save,
        }
    });
    Game(position)
}
