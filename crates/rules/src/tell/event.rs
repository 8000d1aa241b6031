//! Events in plain sentences. They draw only names from the campaign, so any later state tells them alike.

use super::teller::{Teller, clause};
use crate::{
    Agent, Attempt, Battle, Campaign, Effect, Espionage, Event, Fallback, Finish, Gait, Ledger, Order, Spell,
    TrainChoice, Verdict, What,
    text::{count, join, list, plain, with_aside},
};

/// The whole log under a heading for each season, with every die and rule number.
pub fn chronicle<'a>(campaign: &Campaign, events: impl IntoIterator<Item = &'a Event>) -> String {
    let mut text = String::new();
    let mut date = None;
    for event in events {
        if date.replace(event.date) != Some(event.date) {
            let heading = event.date.to_string();
            text += &format!("{}{heading}\n{}\n", if text.is_empty() { "" } else { "\n" }, "-".repeat(heading.len()));
        }
        text += &event.line(campaign);
        text.push('\n');
    }
    text
}

impl Event {
    /// The sentence with its dice and rule number, as the chronicle has it.
    pub fn line(&self, campaign: &Campaign) -> String {
        let dice = if self.dice.is_empty() { String::new() } else { format!("; rolled {}", join(&self.dice, ", ")) };
        format!("{} [{}{dice}]", self.tell(campaign), self.rule)
    }

    /// What happened, without its dice or rule number.
    pub fn tell(&self, campaign: &Campaign) -> String {
        Teller::new(campaign, self).sentence() + "."
    }
}

impl Teller<'_> {
    fn sentence(&self) -> String {
        let Self { campaign, event, who, banner, rival, from, hex } = self;
        let rerolled = |phrase| if event.dice.len() > 1 { phrase } else { "" };
        match &event.what {
            What::Refused(refusal) => format!("{who} sealed something that the rules refuse: {refusal}"),
            What::Defaulted { to, absent } => self.default(*to, *absent),
            What::Ruled { text, .. } => format!("The table rules: {}", clause(text)),
            What::SetAside { text, refusal } => format!("The ruling \"{}\" is set aside: {refusal}", clause(text)),
            What::Minuted(text) if event.realm.is_some() => clause(text),
            What::Minuted(text) => format!("The table resolves: {}", clause(text)),

            What::Ordered(Order::Hold) => format!("{banner} holds {hex}"),
            What::Ordered(Order::Move(to)) => format!("{banner} sets out from {hex} for {}", campaign.place(*to)),
            What::Ordered(Order::March(via, to)) => {
                format!("{banner} begins a forced march from {hex} through {via} to {}", campaign.place(*to))
            }
            What::Ordered(work) => format!("{banner} sets to work to {work} {hex}"),
            What::ForcedMarch { hexes: 0 } => format!("{banner} falls to brawling and goes nowhere"),
            What::ForcedMarch { hexes } => format!("{banner} finds the pace for {}", count(*hexes, "hex", "hexes")),
            What::Tested { test, passed } => format!(
                "{banner} needs {}+ to enter {} and{} {}",
                test.need,
                with_aside(hex, test.hazard.name()),
                rerolled(", on a re-roll,"),
                if *passed { "gets through".into() } else { format!("is held at {from}") },
            ),
            What::Swap { winner } => format!(
                "{who} at {from} and {rival} at {hex} march at each other, and {}",
                match winner.map(|realm| campaign.name(realm)) {
                    None => "neither gives way".into(),
                    Some(name) if event.dice.is_empty() => format!("{name}'s High Elves are the quicker"),
                    Some(name) => format!("{name} is the quicker"),
                }
            ),
            What::Ranked => format!("{banner} races for {hex}"),
            What::Blocked { .. } if event.rule == "A3" => {
                format!("{banner} cannot enter an ally's HQ, and stays at {from}")
            }
            What::Blocked { by_friend: true } => format!("{banner} finds a friend in {hex} and stays at {from}"),
            What::Blocked { by_friend: false } => format!("{banner} finds {hex} full and stays at {from}"),
            What::Moved(gait) => {
                let verb = match gait {
                    Gait::Step => "moves",
                    Gait::SecondStep => "presses on",
                    Gait::Pursuit => "pursues",
                    Gait::Retreat => "retreats",
                    Gait::Pushed => "makes way for a retreating friend, going",
                    Gait::Ruled => "is moved",
                };
                format!("{banner} {verb} from {from} to {hex}")
            }
            What::Claimed if event.rival.is_some() => format!("{who} takes {hex} from {rival}"),
            What::Claimed => format!("{who} claims {hex}"),
            What::ScoutMoved { scout } => format!("{who}'s scout {scout} rides from {from} to {hex}"),
            What::ScoutLost { scout } => format!("{who}'s scout {scout} is caught by {rival} at {hex} and lost"),

            What::Fortified => format!("{banner} completes field works at {hex}"),
            What::Razed { fort } => {
                format!("{banner} razes {hex}{}", if *fort { " and throws down its fort" } else { "" })
            }
            What::Recovery { need, restored } => {
                format!(
                    "{banner} needs {need}+ to recover {hex} and {}",
                    if *restored { "restores it" } else { "fails" }
                )
            }
            What::Interrupted(work) => format!("{banner} is disturbed and cannot {work} {hex}"),

            What::BattleDrawn(battle) => self.battle(battle),
            What::Obstacles(obstacle) => format!("{who} may place {} in defence of {hex}", obstacle.name()),
            What::Spied(result) => result.tell(who, rival),
            What::TrainUsed(choice) => format!("{banner} draws on its baggage train for {}", choice.effect()),
            What::Reported(finish) => {
                format!("{who} and {rival} both sign for {}: {}", self.game(), finish.tell(campaign, who, rival))
            }
            What::Judged(finish) => {
                format!("By the ruling on {}: {}", self.game(), finish.tell(campaign, who, rival))
            }
            What::AutoResolved { bonuses: [first, second] } => {
                let total = |skip, bonus: &u32| {
                    let sum = event.dice.iter().skip(skip).take(2).sum::<u32>() + bonus;
                    if *bonus > 0 { format!("{sum} (with +{bonus})") } else { sum.to_string() }
                };
                format!("At {hex} {who} scores {} and {rival} {}", total(0, first), total(2, second))
            }
            What::Won(victory) => format!("{who} beats {rival} at {hex}: a {}", victory.name()),
            What::Drawn => format!("{who} and {rival} fight to a draw at {hex}"),
            What::General { survived } => {
                format!("{who}'s General {} at {hex}", if *survived { "survives" } else { "falls" })
            }
            What::TrainCaptured { bounty } => {
                format!("{who} captures {rival}'s baggage train, worth {bounty} gold in Winter")
            }
            What::Scattered { massacred: true } => format!("{banner} is massacred at {hex} and scatters"),
            What::Scattered { massacred: false } => format!("{banner} has no retreat from {hex} and scatters"),
            What::Pursues => format!("{banner} will pursue from {from} into {hex} next season"),

            What::Raised { reformed } => {
                format!("{banner} {} at {hex}", if *reformed { "re-forms" } else { "is raised" })
            }
            What::Disbanded => format!("{banner} is more than the realm can support, and disbands"),
            What::HqMoved { capital: true } => format!("{who} rules from the Capital, {hex}, once more"),
            What::HqMoved { capital: false } => format!("{who} moves the realm's HQ to {hex}"),
            What::Fallen => format!("{who} has no land left, and goes into exile until Spring"),
            What::Returned => format!("{who} returns from exile at {hex}"),
            What::Removed => format!("{who} leaves the campaign, and the realm's land turns neutral"),
            What::Scores(scores) => {
                let each =
                    campaign.realm_ids().zip(scores).map(|(realm, score)| format!("{} {score}", campaign.name(realm)));
                format!("The season ends with these scores: {}", join(each, ", "))
            }
            What::CampaignWon { winners, by_capitals } => {
                let names = list(winners.iter().map(|realm| campaign.name(*realm)), "and");
                match winners.len() {
                    0 => "The campaign ends with nobody left to win it".into(),
                    1 if *by_capitals => {
                        format!("{names} wins the campaign outright by holding the Capitals, whatever the scores")
                    }
                    1 => format!("{names} wins the campaign"),
                    _ if *by_capitals => format!("{names} win the campaign outright by holding the Capitals"),
                    _ => format!("{names} share the victory"),
                }
            }

            What::SpellRolled(it) => {
                format!("{banner} calls up {} at {hex}{}", it.name(), rerolled(", on the Sage's re-roll"))
            }
            What::SpellLost(spell) => format!("{banner} is driven from {hex}, and its {} is lost", spell.name()),
            What::SpellCast { spell, distance, landed } => format!(
                "{who} casts {} at {hex}, {} away, and it {}",
                spell.name(),
                count(*distance, "hex", "hexes"),
                if *landed { "lands" } else { "falls short" },
            ),
            What::Backfired(spell) => format!("{who} turns {rival}'s {} back on {hex}", spell.name()),
            What::SpellStruck { spell, effect } => format!("{who}'s {} {}", spell.name(), self.effect(*spell, *effect)),
            What::SpellFaded(spell) => format!("{} fades from {hex}", spell.name()),

            What::Hired { agent: Agent::Sage, cost } => format!("{who} hires a Sage for {cost} gold"),
            What::Hired { agent, cost } => {
                let article = if *agent == Agent::Spy { "a" } else { "an" };
                format!("{who} hires {article} {} against {rival} for {cost} gold", agent.name())
            }
            What::Assassination { quarry, outcome } => {
                let verb = match outcome {
                    Attempt::Killed => "kills",
                    Attempt::Missed => "misses",
                    Attempt::Caught => "is caught and killed while stalking",
                };
                format!("{who}'s Assassin {verb} {rival}'s {}", quarry.name())
            }
            What::AssassinWaits => format!("{who}'s Assassin finds no agent to kill, and waits for {rival}'s Merchant"),
            What::Agitated { caught: false } => format!("{who}'s Agitator stirs up {hex} against {rival}"),
            What::Agitated { caught: true } => {
                format!("{who}'s Agitator is caught, and {hex} will pay {rival} 1 gold more")
            }
            What::SageTested { fraud } => format!("{who}'s Sage proves {}", if *fraud { "a fraud" } else { "wise" }),
            What::AgentLeft(agent) => format!("{who}'s {} leaves, never having been needed", agent.name()),
            What::Income { .. } if event.rule == "B11" => format!("{hex} has an open battle, and pays {who} nothing"),
            What::Income { need, gold, spell } => format!(
                "{hex}{}{} pays {who} {}",
                spell.map(|spell| format!(", under {},", spell.name())).unwrap_or_default(),
                if event.dice.is_empty() { String::new() } else { format!(" needs {need}+ and") },
                if *gold == 0 { "nothing".into() } else { format!("{gold} gold") },
            ),
            What::Accounts(ledger) => self.accounts(ledger),
            What::ScoutPlaced { scout, cost } => format!("{who} posts scout {scout} at {hex} for {cost} gold"),
            What::TrainBought { cost } => format!("{banner} gets a baggage train for {cost} gold"),
            What::PaidOff { scouts, trains } => {
                let gone = [(*scouts, "scout", "scouts"), (*trains, "baggage train", "baggage trains")];
                let gone = gone.into_iter().filter(|it| it.0 > 0).map(|(number, one, many)| count(number, one, many));
                format!("{who} lets {} go", list(gone, "and"))
            }
            What::ItemSought { tier, name, cost, need, found } => format!(
                "{who} pays {cost} gold for the {} item \"{}\"{} {}{}",
                tier.name(),
                plain(name),
                if *need > 1 { format!(", needing {need}+,") } else { String::new() },
                if *found { "and gets it" } else { "but it cannot be found" },
                rerolled(", on the Sage's re-roll"),
            ),
            What::Commissioned { artefact, cost } => format!(
                "{who} commissions the Artefact \"{}\" for {cost} gold, and must now {}",
                plain(&artefact.name),
                artefact.kind.condition()
            ),
            What::Empowered(artefact) => format!("{who}'s Artefact \"{}\" is empowered", plain(&artefact.name)),
            What::ArtefactDue { artefact, delivered } => format!(
                "{who}'s Artefact \"{}\" {}",
                plain(&artefact.name),
                if *delivered { "arrives in the armoury" } else { "was never empowered, and comes to nothing" },
            ),
            What::Staked { stake, banked: 0 } => format!("{who} stakes {stake} gold with the Merchant and loses it"),
            What::Staked { stake, banked } => format!("{who} stakes {stake} gold with the Merchant and banks {banked}"),
            What::GoldLost(gold) => format!("{who} leaves {gold} gold unspent, and it is lost"),

            What::Estate(entry) => entry.tell(who, hex, rival),
            What::Affair(affair) => self.affair(affair),
        }
    }

    fn default(&self, fallback: Fallback, absent: bool) -> String {
        let Self { who, banner, rival, hex, .. } = self;
        let taken = match fallback {
            Fallback::AutoResolve => {
                return format!(
                    "{who} and {rival} agreed no result that counted at {hex}, so by default the dice decide"
                );
            }
            Fallback::Hold => format!("{banner} holds {hex}"),
            Fallback::ScoutStays(scout) => format!("{who}'s scout {scout} stays at {hex}"),
            Fallback::TrainChoice => format!("{banner} takes {} from its train", TrainChoice::default().effect()),
            Fallback::Retreat => format!("{banner} takes the first way out of {hex}"),
            Fallback::NoPursuit => format!("{banner} does not pursue"),
            Fallback::NoCast => format!("{banner} lets its spell go uncast"),
            Fallback::BackfirePick => format!("the rules pick for {who} where {rival}'s spell falls"),
            Fallback::NoAgents => format!("{who} hires no agents"),
            Fallback::NoPurchase => format!("{who} buys nothing"),
        };
        // A seal may have been made all the same: too late, or as one of two.
        format!("By default, {taken}{}", if absent { ", as no seal counted" } else { "" })
    }

    fn battle(&self, battle: &Battle) -> String {
        let [first, second] = battle.sides.each_ref().map(|side| {
            let role = if battle.defender == Some(side.banner.realm) { ", defending" } else { "" };
            let name = self.campaign.name(side.banner.realm);
            format!("{name}'s banner {} ({} points{role})", side.banner.number, side.points)
        });
        format!("Battle at {}: {first} meets {second}. Weather: {}", self.hex, battle.sky().to_lowercase())
    }

    fn effect(&self, spell: Spell, effect: Effect) -> String {
        let Self { campaign, rival, hex, .. } = self;
        match effect {
            Effect::Lingers => format!("settles on {hex}: {}", spell.effect(&campaign.settings)),
            Effect::Collapsed => format!("shakes {hex} and brings its field works down"),
            Effect::Restored => format!("restores {hex}"),
            Effect::Razed => format!("razes {hex}"),
            Effect::Blighted => format!("is fought off at {hex}, but leaves Blight Crop behind"),
            Effect::Gold(gold) => format!("blesses {hex}, earning {rival} {gold} gold in Winter"),
            Effect::Spy(seer, seen) => format!("gives {} a sure Spy on {}", campaign.name(seer), campaign.name(seen)),
            Effect::Smothered => format!("is overcome by a harmful spell at {hex}"),
            Effect::Nothing => format!("changes nothing at {hex}"),
        }
    }

    fn accounts(&self, ledger: &Ledger) -> String {
        let some = |gold: u32, what: &str| (gold > 0).then(|| format!("{gold} {what}"));
        let takings = [
            Some(format!("{} gold from the land", ledger.harvest)),
            some(ledger.windfalls, "in windfalls"),
            some(ledger.banked, "from the Merchant"),
            some(ledger.estates, "from the estates"),
        ];
        let owed =
            list([some(ledger.agents, "to agents"), some(ledger.old_debt, "in old debt")].into_iter().flatten(), "and");
        format!(
            "{} collects {}{}, leaving {}",
            self.who,
            list(takings.into_iter().flatten(), "and"),
            if owed.is_empty() { owed } else { format!(", and owes {owed}") },
            if ledger.debt > 0 { format!("a debt of {}", ledger.debt) } else { format!("{} to spend", ledger.purse) },
        )
    }
}

impl Espionage {
    pub(crate) fn tell(self, who: &str, rival: &str) -> String {
        match self {
            Self::Revealed => format!("{who}'s Spy succeeds: {rival} must show army list and magic items first"),
            Self::Fruitless => format!("{who}'s Spy learns nothing of {rival}'s army"),
            Self::Turned => format!("{who}'s Spy is turned: {rival} may redeploy one unit after {who} has deployed"),
        }
    }
}

impl Finish {
    /// `first` and `second` name the sides in the order of the sheet.
    pub(crate) fn tell(self, campaign: &Campaign, first: &str, second: &str) -> String {
        match self {
            Self::Points([a, b]) => format!("{first} scored {a} victory points and {second} {b}"),
            Self::Agreed(Verdict::Draw) => "a draw".into(),
            Self::Agreed(Verdict::Won(realm, victory)) => format!("a {} for {}", victory.name(), campaign.name(realm)),
            Self::WipedOut(realm) => format!("{}'s army was wiped out", campaign.name(realm)),
            Self::Conceded(realm) => format!("{} conceded", campaign.name(realm)),
        }
    }
}
