//! Routes a front end's action to the feature that decides it.

use warmoot_api::{Action, Cause, Part, Reply};

use super::commit::Moot;
use crate::{
    error::{Result, refusal, unknown},
    features::{
        Chair, briefing, devices, exports, gazette, guests, lobby, losses, motions, play, postbag, reports, seating,
        stand_ins, talk, view,
    },
    formats::notes::{Draft, Notes},
    reading::audit,
};

impl Moot {
    pub fn act(&mut self, action: Action) -> Result<Reply> {
        let chair = &self.chair();
        Ok(match action {
            Action::View => Reply::View(Box::new(view::view(chair, &self.ledger))),
            Action::Briefing => {
                let view = view::view(chair, &self.ledger);
                let briefing = briefing::briefing(chair, &view.stage);
                Reply::Briefing(Box::new(view), Box::new(briefing))
            }
            Action::Motions => Reply::Motions(motions::motions(chair)),
            Action::Preview(proposal) => Reply::Preview(motions::preview(chair, proposal)?),
            Action::History { from } => Reply::History(exports::history(chair, from)),
            Action::Chronicle => Reply::Chronicle(exports::chronicle(chair)?),
            Action::StateAt { round } => Reply::State(Box::new(exports::state_at(chair, round)?)),
            Action::Talk => Reply::Talk(talk::talk(chair)),
            Action::Conversation => Reply::Conversation(talk::conversation(chair)),
            Action::Members => Reply::Members(guests::members(chair.table)),
            Action::Gazette(season) => Reply::Gazette(Box::new(gazette::gazette(chair, season)?.0)),
            Action::Audit => Reply::Audit(audit::audit(chair.table)),
            Action::Pack(what) => Reply::Packed(self.pack(what)?),
            Action::PackSeat { passphrase } => Reply::Packed(self.pack_seat(&passphrase)?),
            Action::Devices => Reply::Devices(devices::devices(chair)),
            Action::Postbag => Reply::Postbag(postbag::postbag(chair, self.signed_here() > chair.notes.posted)),
            Action::Webhook(address) => Reply::Webhook(self.webhook(address)?),
            action => {
                self.carry_out(action)?;
                Reply::Done
            }
        })
    }

    fn carry_out(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Admit { name } => self.sign(|chair| guests::admit(chair, &name)),
            Action::TurnAway { name } => self.turn_away(&name),
            Action::ChangeRuler(ruler) => self.sign(|chair| seating::change_ruler(chair, ruler)),
            Action::Leave => self.sign(seating::leave),
            Action::AskForSeat => self.sign(|chair| seating::ask_for_seat(chair, None)),
            Action::Unseat { name } => self.sign(|chair| seating::unseat(chair, &name)),
            Action::SavePlan(plan) => {
                lobby::check_plan(&self.chair(), &plan)?;
                self.own.note(|notes| notes.plan = Some(*plan))
            }
            Action::Start => {
                self.mention(losses::before_start)?;
                self.start()
            }
            Action::SaveDraft { round, decisions } => self.draft(|chair| play::redecide(chair, round, *decisions)),
            Action::SaveDispatch { round, dispatch } => self.draft(|chair| play::redraft(chair, round, *dispatch)),
            Action::Order { round, words } => self.draft(|chair| play::order(chair, round, &words)),
            Action::Seal { round } => {
                self.mention(losses::before_seal)?;
                self.ask_before_sealing(round)?;
                self.sign(|chair| play::seal(chair, round))
            }
            Action::GoOn { round } => {
                play::check_go_on(&self.chair(), round)?;
                self.own.note(|notes| notes.clock.gone_on = true)?;
                self.follow_up()
            }
            Action::Report { round, report } => self.sign(|chair| reports::report(chair, round, &report)),
            Action::Countersign { round, report } => self.sign(|chair| reports::countersign(chair, round, &report)),
            Action::Watched { rounds } => self.own.note(|notes| notes.watched = notes.watched.max(rounds)),
            Action::Say { to, text } => self.sign(|chair| talk::say(chair, to, &text)),
            Action::Roll { label, dice, sides, partner } => {
                self.sign(|chair| talk::roll(chair, &label, dice, sides, partner))
            }
            Action::Propose(proposal) => self.sign(|chair| motions::propose(chair, proposal)),
            Action::Vote { motion, aye } => self.sign(|chair| motions::vote(chair, &motion, aye)),
            Action::Withdraw { motion } => self.sign(|chair| motions::withdraw(chair, &motion)),
            Action::Delivered(receipt) => self.delivered(receipt),
            Action::TrustThisCopy => self.trust_this_copy(),
            Action::PlayHere => self.play_here(),
            Action::AddSeat(ruler) => self.add_seat(ruler),
            Action::SwitchSeat { key } => self.switch_seat(&key),
            Action::DismissWarnings => self.own.note(|notes| notes.warnings.clear()),
            Action::Unlink { device } => self.unlink(&device),
            Action::MoveKeeper { device } => self.move_keeper(&device),
            Action::KeepWith { guest } => self.keep_with(&guest),
            Action::LeaveOrders(orders) => self.leave_orders(orders),
            Action::NotSealedElsewhere { round } => self.not_sealed_elsewhere(round),
            Action::FightHere => self.sign(devices::take_to_battle),
            Action::PlanSchedule(schedule) => self.sign(|chair| lobby::plan_schedule(chair, schedule)),
            Action::PlanRules(ruleset) => self.sign(|chair| lobby::plan_rules(chair, *ruleset)),
            Action::PlanMaster(member) => self.sign(|chair| lobby::plan_master(chair, member.as_deref())),
            Action::PlanPosition(position) => self.sign(|chair| lobby::plan_position(chair, position.as_deref())),
            Action::StandIn { round, realm, report } => self.sign(|chair| stand_ins::sign(chair, round, realm, report)),
            Action::AskForStandIn { round, hex } => self.sign(|chair| stand_ins::ask_for(chair, round, hex)),
            Action::Tell { round, hex, story } => self.sign(|chair| gazette::tell(chair, round, hex, &story)),
            Action::Subscribe(subscription) => self.subscribe(subscription),
            _ => Err(unknown()),
        }
    }

    fn draft(&mut self, feature: impl FnOnce(&Chair) -> Result<Draft>) -> Result<()> {
        let chair = self.chair();
        let (draft, key) = (feature(&chair)?, chair.keys()?.author().to_string());
        if self.own.drafts.change(|drafts| _ = drafts.insert(key, draft))? {
            self.own.changed.insert(Part::Draft);
        }
        Ok(())
    }

    /// Refuses, once, what would make final a default that stands in for something lost.
    fn mention(&mut self, loss: fn(&Chair) -> Option<(Notes, String)>) -> Result<()> {
        let Some((after, warning)) = loss(&self.chair()) else { return Ok(()) };
        self.own.note(|notes| *notes = after)?;
        Err(refusal(Cause::AskAgain, warning))
    }
}
