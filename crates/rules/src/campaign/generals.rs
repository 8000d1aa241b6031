//! Finding a banner's general, and appointing one (G1).

use crate::{BannerId, Campaign, General};

/// For generals whom nobody has named. The state hash covers them.
const NAMES: [&str; 41] = [
    "Aldric", "Brynja", "Corvin", "Dagna", "Edric", "Fenna", "Garrod", "Hilde", "Ivor", "Jessamy", "Kerrin", "Lothar",
    "Maud", "Norrick", "Odile", "Piran", "Quenna", "Rurik", "Sabine", "Tancred", "Ulla", "Varek", "Wenna", "Yorath",
    "Zofia", "Anselm", "Berit", "Cadoc", "Drusa", "Emeric", "Frida", "Gawen", "Hedda", "Ingram", "Jorun", "Konrad",
    "Liesl", "Merrick", "Nessa", "Orsolo", "Petra",
];
const BYNAMES: [&str; 13] = [
    "the Bold",
    "Ironhand",
    "the Grey",
    "of the Fens",
    "Longstride",
    "the Quiet",
    "Redmane",
    "the Younger",
    "Ashpike",
    "the Unlucky",
    "Coldwater",
    "of the Ford",
    "the Tall",
];

impl Campaign {
    /// `None` while generals are off.
    pub fn general(&self, banner: BannerId) -> Option<&General> {
        let affairs = self.affairs();
        affairs.generals.iter().find(|general| affairs.rules.generals && general.banner == banner)
    }

    /// Gives one to each banner on the map that has never had one, or whose last has died.
    pub(crate) fn appoint_generals(&mut self) {
        let Some(affairs) = self.affairs.as_mut().filter(|affairs| affairs.rules.generals) else { return };
        for banner in self.banners.iter().map(|banner| banner.id) {
            if let Err(place) = affairs.generals.binary_search_by_key(&banner, |general| general.banner) {
                // Both lists have a prime length, so no pair comes twice before every pair has come.
                let serial = affairs.generals.len() + affairs.honoured.len() + self.map.land().count();
                let name = format!("{} {}", NAMES[serial * 7 % NAMES.len()], BYNAMES[serial % BYNAMES.len()]);
                let general = General { banner, name, renown: 0, since: self.date, battles: Vec::new() };
                affairs.generals.insert(place, general);
            }
        }
    }
}
