//! The resource economy.

mod campaigns;
mod steward;
mod work;

use warmoot_rules::{
    Campaign, Decisions, Dice, Event, RealmId, What, chronicle,
    economy::{Cause, Entry, Estates, Herd, Site, Ware},
};

use crate::{hex, position};

const RED: RealmId = RealmId(1);
const BLUE: RealmId = RealmId(0);

/// A small campaign that is played a round at a time. Red's Capital is C3, with three crews.
struct Farm {
    campaign: Campaign,
    dice: Dice,
    /// Of the latest call that played.
    events: Vec<Event>,
}

impl Farm {
    /// In Spring, with no crew at work and carts to spare. `more` is more of a scenario.
    fn new(more: &str) -> Self {
        let mut campaign = position(&format!(
            "size = '7x7'\nseason = 'muster'\n{more}\nsettings.economy = true\nsettings.years = 9\nsettings.banner_limit = 1
            realms.red = {{ hq = 'C3', land = ['C2', 'C4', 'C5', 'B2', 'B3', 'D2', 'D3'] }}\nrealms.blue.hq = 'G7'
            banners.red1 = {{ realm = 'red', at = 'C3' }}\nbanners.blue1 = {{ realm = 'blue', at = 'E4' }}
            decide = {{ red = ['keep gems 0'], blue = ['keep gems 0'] }}"
        ));
        campaign.economy.as_mut().unwrap().estates.entry(RED).or_default().carts = 100;
        Self { campaign, dice: Dice::from_number(0), events: Vec::new() }
    }

    /// In Winter's Agents round, with these goods in store.
    fn in_winter(more: &str, goods: &[(Ware, i64)]) -> Self {
        let mut farm = Self::new(more);
        farm.pass(3);
        goods.iter().for_each(|(ware, amount)| farm.estate().stores.add(*ware, *amount));
        farm
    }

    fn site(&mut self, at: &str) -> &mut Site {
        self.campaign.economy.as_mut().unwrap().sites.entry(hex(at)).or_default()
    }

    fn estate(&mut self) -> &mut warmoot_rules::economy::Estate {
        self.campaign.economy.as_mut().unwrap().estates.get_mut(&RED).unwrap()
    }

    fn read(&self) -> Estates<'_> {
        self.campaign.estates().unwrap()
    }

    fn graze(&mut self, at: &str, animal: Ware, head: i64) {
        self.site(at).herd = Some(Herd { animal, head, new: 0 });
        self.site(at).crew = Some(warmoot_rules::economy::Work::Herd);
    }

    fn head(&mut self, at: &str) -> i64 {
        self.site(at).herd.map_or(0, |herd| herd.head)
    }

    fn stored(&mut self, ware: Ware) -> i64 {
        self.estate().stores.amount(ware)
    }

    fn draft(&self, realm: RealmId, lines: &[&str]) -> Result<Decisions, String> {
        let mut decisions = Decisions::default();
        lines.iter().try_for_each(|line| decisions.amend(&self.campaign, realm, line)).map_err(|it| it.to_string())?;
        Ok(decisions)
    }

    fn play(&mut self, realm: RealmId, lines: &[&str]) -> &mut Self {
        let decisions = [(realm, self.draft(realm, lines).unwrap())].into();
        let (after, events) = self.campaign.resolve(&decisions, &[], &mut self.dice);
        crate::audit::round(&self.campaign, &after, &events);
        (self.campaign, self.events) = (after, events);
        self
    }

    fn pass(&mut self, rounds: usize) -> &mut Self {
        self.events = (0..rounds).flat_map(|_| self.play(RED, &[]).events.clone()).collect();
        self
    }

    /// Carries out red's plan, and goes on to Spring.
    fn plan(&mut self, lines: &[&str]) -> &mut Self {
        let events = self.play(RED, lines).events.clone();
        while self.campaign.date.season == warmoot_rules::Season::Winter {
            self.pass(1);
        }
        self.events = events;
        self
    }

    fn entries(&self, cause: Cause) -> Vec<&Entry> {
        let entries =
            self.events.iter().filter_map(|it| if let What::Estate(entry) = &it.what { Some(entry) } else { None });
        entries.filter(|entry| entry.cause == cause).collect()
    }

    fn assert_told(&self, phrase: &str) {
        let told = chronicle(&self.campaign, &self.events);
        assert!(told.contains(phrase), "{phrase:?} is not in:\n{told}");
    }

    fn warnings(&self, lines: &[&str]) -> String {
        self.read().forecast(RED, &self.draft(RED, lines).unwrap().plan).unwrap().warnings.join("\n")
    }
}
