//! All of a campaign's figures, under either edition: listing, setting and checking them, and their TOML.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    ClubRules, Setting, Settings, SettingsError,
    goods::Figures,
    slip::Slip,
    text::{plain, plain_lines},
};

/// The key that turns the resource economy on.
pub(crate) const ECONOMY: &str = "economy";

/// The key of the club's own words.
const PAGE: &str = "page";

/// Each run of settings must not fall from one to the next.
const RISING: [&[&str]; 9] = [
    &["march_one_need", "march_two_need"],
    &["minor_margin", "major_margin", "crushing_margin", "massacre_margin"],
    &["auto_minor", "auto_major", "auto_crushing", "auto_massacre"],
    &["base_banners", "banner_limit"],
    &["minor_points", "lesser_points", "greater_points"],
    &["merchant_need", "merchant_profit_need"],
    &["forest_least", "forest_most"],
    &["stone_least", "stone_most"],
    &["first_rank", "second_rank", "third_rank"],
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HouseRules {
    pub settings: Settings,
    /// `None` under edition 1.
    pub club: Option<ClubRules>,
}

/// Those of a new campaign.
impl Default for HouseRules {
    fn default() -> Self {
        Self::new(Settings::default(), Some(ClubRules::default()))
    }
}

impl From<Settings> for HouseRules {
    fn from(settings: Settings) -> Self {
        Self::new(settings, None)
    }
}

impl HouseRules {
    pub fn new(settings: Settings, club: Option<ClubRules>) -> Self {
        Self { settings, club }
    }

    /// Every setting in the order of the rules, with edition 2's before those of the resource economy.
    pub fn list(&self) -> Vec<Setting> {
        let mut rows = self.settings.rows();
        rows.extend(self.club.iter().flat_map(ClubRules::rows));
        if let Some(figures) = &self.settings.economy {
            let usual = self.usual_economy().rows();
            rows.extend(figures.rows().into_iter().zip(usual).map(|(row, it)| Setting { default: it.value, ..row }));
        }
        rows
    }

    /// As [`Self::list`], but what the preset itself sets counts as the default.
    pub fn list_by_preset(&self) -> Vec<Setting> {
        let preset = self.club.as_ref().and_then(ClubRules::preset).unwrap_or_default();
        let usual = ClubRules::default().with_preset(preset).rows();
        let default = |row: &Setting| usual.iter().find(|it| it.key == row.key).map_or(row.default, |it| it.value);
        self.list().into_iter().map(|row| Setting { default: default(&row), ..row }).collect()
    }

    /// With the resource economy on or off. If it was on already, it keeps its figures.
    pub fn with_economy(mut self, on: bool) -> Self {
        self.settings.economy = on.then(|| self.settings.economy.take().unwrap_or_else(|| self.usual_economy()));
        self
    }

    /// Under the other edition. An economy whose figures nobody has changed takes that edition's own.
    pub fn with_club(self, club: Option<ClubRules>) -> Self {
        let is_usual = self.settings.economy == Some(self.usual_economy());
        let rules = Self { club, ..self };
        if is_usual { rules.with_economy(false).with_economy(true) } else { rules }
    }

    fn usual_economy(&self) -> Figures {
        if self.club.is_some() { Figures::second_edition() } else { Figures::default() }
    }

    fn economy_switch(&self) -> Setting {
        let (key, label, rule) = (ECONOMY.into(), "The resource economy".into(), "E1".into());
        let value = self.settings.economy.is_some().into();
        Setting { key, label, rule, min: 0, max: 1, value, default: 0, switch: true }
    }

    /// With the figures that this TOML sets. Whatever it leaves out stays as it is.
    pub fn with_toml(self, text: &str) -> Result<Self, SettingsError> {
        if text.trim().is_empty() {
            return Err(SettingsError::Empty);
        }
        self.with_table(&text.parse().map_err(|error| Self::explain(&Slip::new(text, error)))?)
    }

    /// A value that is not even TOML, such as `4+`, is told what its setting takes.
    fn explain(slip: &Slip) -> SettingsError {
        let all = Self::default().with_economy(true);
        let entry = slip.entry().filter(|(_, value)| !value.is_empty());
        let Some((setting, value)) = entry.and_then(|(key, value)| Some((all.find(key).ok()?, value))) else {
            return SettingsError::Syntax(slip.tell());
        };
        let how = if setting.switch { "" } else { ", in digits alone" };
        setting.refuse_as_written(how, &plain(&format!("{value:.40}")))
    }

    pub(crate) fn with_table(mut self, table: &toml::Table) -> Result<Self, SettingsError> {
        let mut seen = BTreeSet::new();
        let (switch, others): (Vec<_>, Vec<_>) = table.iter().partition(|(key, _)| spelling(key) == ECONOMY);
        for (key, value) in switch.into_iter().chain(others) {
            if spelling(key) == PAGE {
                self = self.with_page(value.as_str().ok_or_else(|| page_must_be("text in quotes", value))?)?;
                continue;
            }
            let setting = self.find(key)?;
            let number = match value {
                toml::Value::Boolean(on) if setting.switch => Some(u32::from(*on)),
                toml::Value::Integer(number) if !setting.switch => u32::try_from(*number).ok(),
                toml::Value::String(_) => return Err(setting.refuse_as_written(", without quotes", value)),
                _ => None,
            };
            self.set(key, number.ok_or_else(|| setting.refuse(value))?)?;
            if !seen.insert(setting.key.clone()) {
                return Err(SettingsError::Twice(setting.key));
            }
        }
        self.check().map(|()| self)
    }

    /// The club's own words; empty if there are none.
    pub fn page(&self) -> &str {
        self.club.as_ref().map_or("", |club| &club.page)
    }

    pub fn with_page(mut self, page: &str) -> Result<Self, SettingsError> {
        let club = self.club.as_mut().ok_or_else(|| page_must_be("left out under edition 1 of the rules", "set"))?;
        club.page = plain_lines(page);
        self.check().map(|()| self)
    }

    /// Every setting, each under a comment that says what it is.
    pub fn to_toml(&self) -> String {
        let entry = |it: Setting| {
            let value = if it.switch { (it.value != 0).to_string() } else { it.value.to_string() };
            format!("# {}: {}; {}\n{} = {value}\n", it.rule, it.label, it.allowed(), it.key)
        };
        let switch = self.settings.economy.is_some().then(|| self.economy_switch());
        let page = Some(self.page()).filter(|page| !page.is_empty());
        let page = page.map(|page| format!("# The club's own rules\n{PAGE} = {}\n", toml::Value::from(page)));
        switch.into_iter().chain(self.list()).map(entry).chain(page).collect::<Vec<_>>().join("\n")
    }

    /// Sets one figure within its own range. [`Self::check`] judges the figures against each other.
    pub fn set(&mut self, key: &str, value: u32) -> Result<(), SettingsError> {
        let setting = self.find(key)?;
        let value = setting.admit(value)?;
        if setting.key == ECONOMY {
            *self = self.clone().with_economy(value == 1);
        }
        self.settings.store(&setting.key, value);
        self.settings.economy.iter_mut().for_each(|figures| figures.store(&setting.key, value));
        self.club.iter_mut().for_each(|club| club.store(&setting.key, value));
        Ok(())
    }

    pub fn check(&self) -> Result<(), SettingsError> {
        let (list, length) = (self.list(), self.page().chars().count());
        if length > ClubRules::MAX_PAGE {
            return Err(page_must_be(&format!("{} characters at most", ClubRules::MAX_PAGE), length));
        }
        list.iter().try_for_each(|setting| setting.admit(setting.value).map(drop))?;
        let value = |key: &str| list.iter().find(|setting| setting.key == key).map(|setting| setting.value);
        match RISING.iter().flat_map(|run| run.iter().zip(run.iter().skip(1))).find(|(a, b)| value(a) > value(b)) {
            Some((lower, higher)) => Err(SettingsError::Order { lower: (*lower).into(), higher: (*higher).into() }),
            None => Ok(()),
        }
    }

    /// The figures that differ in `new`, as [`crate::Ruling::Settings`] takes them.
    pub fn changes_to(&self, new: &Self) -> BTreeMap<String, u32> {
        let begins = self.settings.economy.is_none() && new.settings.economy.is_some();
        let old = self.clone().with_economy(new.settings.economy.is_some()).list();
        let changed = new.list().into_iter().filter(|it| !old.contains(it)).map(|it| (it.key, it.value));
        changed.chain(begins.then(|| (ECONOMY.into(), 1))).collect()
    }

    pub(crate) fn changed(mut self, changes: &BTreeMap<String, u32>) -> Result<Self, SettingsError> {
        let is_switch = |(key, _): &(&String, &u32)| self.club.is_some() && spelling(key) == ECONOMY;
        let (switch, others): (Vec<_>, Vec<_>) = changes.iter().partition(is_switch);
        switch.into_iter().chain(others).try_for_each(|(key, value)| self.set(key, *value))?;
        self.check().map(|()| self)
    }

    pub(crate) fn find(&self, key: &str) -> Result<Setting, SettingsError> {
        let wanted = spelling(key);
        self.list().into_iter().chain([self.economy_switch()]).find(|it| it.key == wanted).ok_or_else(|| {
            let has = |rows: Vec<Setting>| rows.iter().any(|it| it.key == wanted);
            if has(Figures::default().rows()) {
                SettingsError::NoEconomy(wanted)
            } else if has(ClubRules::default().rows()) {
                let allowed = "left out under edition 1 of the rules".into();
                SettingsError::Value { key: wanted, allowed, found: "set".into() }
            } else {
                SettingsError::Unknown(key.to_owned())
            }
        })
    }
}

/// The same, under edition 1.
impl Settings {
    /// Reads house rules. Whatever the text leaves out keeps its default.
    pub fn from_toml(text: &str) -> Result<Self, SettingsError> {
        Self::default().with_toml(text)
    }

    /// With the figures that these house rules set. Whatever the text leaves out stays as it is.
    pub fn with_toml(self, text: &str) -> Result<Self, SettingsError> {
        HouseRules::from(self).with_toml(text).map(|rules| rules.settings)
    }

    /// Every setting, each under a comment that says what it is.
    pub fn to_toml(&self) -> String {
        HouseRules::from(self.clone()).to_toml()
    }

    /// Sets one figure within its own range. [`Settings::check`] judges the figures against each other.
    pub fn set(&mut self, key: &str, value: u32) -> Result<(), SettingsError> {
        let mut rules = HouseRules::from(self.clone());
        rules.set(key, value).map(|()| *self = rules.settings)
    }

    pub fn check(&self) -> Result<(), SettingsError> {
        HouseRules::from(self.clone()).check()
    }
}

fn spelling(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

fn page_must_be(allowed: &str, found: impl ToString) -> SettingsError {
    SettingsError::Value {
        key: PAGE.into(),
        allowed: allowed.into(),
        found: plain(&format!("{:.40}", found.to_string())),
    }
}
