//! How each battle of the open round stands.

use warmoot_rules::{Battle, BattleReport, Hex, Phase};

use crate::{Play, Report, SeatState, Vacancy};

/// What would settle a battle if the round closed now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Standing<'a> {
    /// The table has voted on it.
    Ruled(&'a BattleReport),
    Agreed(&'a BattleReport),
    /// The dice, since a bot signs nothing, and nobody has stood in for it.
    AgainstBot,
    /// The dice, as in the next two, unless its players agree in time.
    Unreported,
    Unanswered(&'a Report),
    Disputed,
}

impl Standing<'_> {
    /// Whether closing the round would take a battle from its two players and give it to the dice.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Unreported | Self::Unanswered(_) | Self::Disputed)
    }
}

impl Play {
    pub fn standing(&self, battle: &Battle) -> Standing<'_> {
        let reports: Vec<_> = self.reports_of(battle.hex).collect();
        if let Some(ruled) = self.campaign.ruled_result(battle.hex) {
            return Standing::Ruled(ruled);
        }
        if let Some(agreed) = reports.iter().find(|it| it.countersigned) {
            return Standing::Agreed(&agreed.report);
        }
        match reports[..] {
            [] if self.has_bot(battle) => Standing::AgainstBot,
            [] => Standing::Unreported,
            [only] => Standing::Unanswered(only),
            [one, other] if self.campaign.same_outcome(&one.report, &other.report) => Standing::Agreed(&one.report),
            _ => Standing::Disputed,
        }
    }

    fn has_bot(&self, battle: &Battle) -> bool {
        self.seats.iter().any(|seat| seat.state == SeatState::Bot && battle.realms().contains(&seat.realm))
    }

    pub fn reports_of(&self, hex: Hex) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(move |it| it.report.hex == hex)
    }

    /// In an Aftermath, the battles and raids whose players have yet to agree a result.
    pub fn open_battles(&self) -> impl Iterator<Item = &Battle> {
        let is_due = self.campaign.phase() == Phase::Aftermath;
        self.campaign.games().filter(move |battle| is_due && self.standing(battle).is_open())
    }

    /// What becomes of a battle or raid with no agreed result as the Aftermath closes, such as "the dice settle it".
    /// [`crate::Briefing::outlook`] also knows of stand-ins.
    pub fn outlook(&self, battle: &Battle) -> &'static str {
        self.outlook_with(&[], battle)
    }

    /// The rules hear a stand-in only once the other side agrees.
    pub(crate) fn outlook_with(&self, vacancies: &[Vacancy], battle: &Battle) -> &'static str {
        let is_stood_in = |realm| Vacancy::stand_in_for(vacancies, battle.hex, realm).is_some();
        let heard: Vec<_> = self.reports_of(battle.hex).filter(|it| !is_stood_in(it.by)).collect();
        let shown = self.standing(battle);
        let standing = match heard[..] {
            [] if shown.is_open() => Standing::Unreported,
            [only] if shown.is_open() => Standing::Unanswered(only),
            _ => shown,
        };
        let (campaign, fixture) = (&self.campaign, self.campaign.fixture(battle.hex));
        let (was_open, may_stay) = (campaign.is_open(battle.hex), campaign.affairs().rules.open_battles);
        match standing {
            _ if self.has_bot(battle) && !battle.hex.is_for_raid() => "the dice settle it",
            Standing::Unanswered(it) if fixture.is_some_and(|fixture| fixture.claims.contains_key(&it.by)) => {
                if shown == Standing::Disputed { "the player's own report stands" } else { "that report stands" }
            }
            Standing::Unanswered(_) if shown == Standing::Disputed && (may_stay || was_open) => {
                "it stays open, and then the player's own report stands"
            }
            Standing::Unanswered(_) if may_stay || was_open => "it stays open",
            Standing::Disputed if may_stay && !was_open => "it stays open",
            Standing::Unreported if may_stay && !was_open && battle.hex.is_for_raid() => {
                "unless it is postponed, it comes to nothing"
            }
            Standing::Unreported if may_stay && !was_open => "unless it is postponed, the dice settle it",
            _ if battle.hex.is_for_raid() => "it comes to nothing",
            _ => "the dice settle it",
        }
    }

    /// Our opponents' reports and amendments that we have neither countersigned nor answered with our own.
    pub fn reports_to_answer(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|it| {
            let hex = it.report.hex;
            let fought = self.campaign.battle_at(hex).zip(self.me).is_some_and(|(it, me)| it.realms().contains(&me));
            let answered = self.reports_of(hex).any(|ours| Some(ours.by) == self.me && !ours.countersigned);
            fought && !it.countersigned && !answered
        })
    }

    /// A sentence for each battle whose players have yet to agree, and for each unanswered amendment.
    pub fn battle_notes(&self) -> Vec<String> {
        self.battle_notes_with(&[])
    }

    pub(crate) fn battle_notes_with(&self, vacancies: &[Vacancy]) -> Vec<String> {
        let name = |realm| self.campaign.name(realm);
        let note = |battle: &Battle| {
            let (game, [first, second]) = (self.campaign.game_name(battle.hex), battle.realms());
            let state = match self.standing(battle) {
                Standing::Unanswered(Report { by, .. }) => {
                    let other = if *by == first { second } else { first };
                    let signer = Vacancy::signer(vacancies, &self.campaign, battle.hex, *by);
                    let comma = if signer == name(*by) { "" } else { "," };
                    format!("{signer}{comma} has reported {game}, and {} has yet to countersign", name(other))
                }
                Standing::Disputed => {
                    format!("{} and {} dispute the result of {game}", name(first), name(second))
                }
                _ => format!("{} and {} have yet to report {game}", name(first), name(second)),
            };
            format!("{state}: {} if the round closes first.", self.outlook_with(vacancies, battle))
        };
        let is_signed = |hex| self.reports_of(hex).any(|it| it.countersigned);
        let amendments = self.reports.iter().filter(|it| !it.countersigned && is_signed(it.report.hex));
        let amendments = amendments.filter(|it| self.reports_of(it.report.hex).count() == 2).map(|it| {
            let (by, hex) = (name(it.by), it.report.hex);
            let place = if hex.is_for_raid() { "of the raid".into() } else { format!("at {hex}") };
            format!("{by} would amend the result {place}: the signed one stands until their opponent agrees.")
        });
        self.open_battles().map(note).chain(amendments).collect()
    }
}
