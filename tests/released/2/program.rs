//! Written by `cargo xtask promise 2`, and never edited.

mod api_Act {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_api::Act for Least {
        type Reply = ();
        fn action(self: Self) -> warmoot_api::Action { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Act>::Reply, warmoot_api::Refusal> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_api::Act for Most {
        type Reply = ();
        fn action(self: Self) -> warmoot_api::Action { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Act>::Reply, warmoot_api::Refusal> { unimplemented!() }
        fn within(self: Self, campaign: &str) -> warmoot_api::query::In<Self> { unimplemented!() }
    }
}

mod api_Action {
    fn variants(it: warmoot_api::Action) { use warmoot_api::Action as It; match it {
        It::View => { }
        It::Invite => { }
        It::Admit { name } => { let _: String = name; }
        It::TurnAway { name } => { let _: String = name; }
        It::SavePlan(field_0) => { let _: Box<warmoot_api::Plan> = field_0; }
        It::Start => { }
        It::SaveDraft { round, decisions } => { let _: u32 = round; let _: Box<warmoot_rules::Decisions> = decisions; }
        It::Seal { round } => { let _: u32 = round; }
        It::GoOn { round } => { let _: u32 = round; }
        It::Report { round, report } => { let _: u32 = round; let _: warmoot_rules::BattleReport = report; }
        It::Countersign { round, report } => { let _: u32 = round; let _: warmoot_rules::BattleReport = report; }
        It::History { from } => { let _: u32 = from; }
        It::Chronicle => { }
        It::StateAt { round } => { let _: u32 = round; }
        It::Watched { rounds } => { let _: u32 = rounds; }
        It::Talk => { }
        It::Say { to, text } => { let _: Option<warmoot_rules::RealmId> = to; let _: String = text; }
        It::Roll { label, dice, sides, partner } => { let _: String = label; let _: u8 = dice; let _: u8 = sides; let _: Option<warmoot_rules::RealmId> = partner; }
        It::Audit => { }
        It::Export { what, file } => { let _: warmoot_api::Export = what; let _: std::path::PathBuf = file; }
        It::Motions => { }
        It::Preview(field_0) => { let _: warmoot_api::Proposal = field_0; }
        It::Propose(field_0) => { let _: warmoot_api::Proposal = field_0; }
        It::Vote { motion, aye } => { let _: String = motion; let _: bool = aye; }
        It::Withdraw { motion } => { let _: String = motion; }
        It::Continue { name } => { let _: String = name; }
        It::Connections => { }
        It::BackUpSeat { file, passphrase } => { let _: std::path::PathBuf = file; let _: String = passphrase; }
        It::PlayHere => { }
        It::TrustThisCopy => { }
        It::AddSeat(field_0) => { let _: warmoot_rules::Ruler = field_0; }
        It::SwitchSeat { key } => { let _: String = key; }
        It::DismissWarnings => { }
        It::Briefing => { }
        It::Order { round, words } => { let _: u32 = round; let _: String = words; }
        It::ChangeRuler(field_0) => { let _: warmoot_rules::Ruler = field_0; }
        It::Leave => { }
        It::AskForSeat => { }
        It::Unseat { name } => { let _: String = name; }
        It::Pack(field_0) => { let _: warmoot_api::Export = field_0; }
        It::PackSeat { passphrase } => { let _: String = passphrase; }
        It::Delivered(field_0) => { let _: warmoot_api::Receipt = field_0; }
        It::Devices => { }
        It::OfferLink { name } => { let _: String = name; }
        It::Unlink { device } => { let _: String = device; }
        It::MoveKeeper { device } => { let _: String = device; }
        It::KeepWith { guest } => { let _: String = guest; }
        It::LeaveOrders(field_0) => { let _: Option<warmoot_api::StandingOrders> = field_0; }
        It::NotSealedElsewhere { round } => { let _: u32 = round; }
        It::FightHere => { }
        It::PlanSchedule(field_0) => { let _: Option<warmoot_api::Schedule> = field_0; }
        It::Postbag => { }
        It::Webhook(field_0) => { let _: Option<String> = field_0; }
        It::Subscribe(field_0) => { let _: Option<warmoot_api::Subscription> = field_0; }
        It::SaveDispatch { round, dispatch } => { let _: u32 = round; let _: Box<warmoot_rules::Dispatch> = dispatch; }
        It::PlanRules(field_0) => { let _: Box<warmoot_api::Ruleset> = field_0; }
        It::PlanMaster(field_0) => { let _: Option<String> = field_0; }
        It::PlanPosition(field_0) => { let _: Option<Box<warmoot_rules::Position>> = field_0; }
        It::Members => { }
        It::Conversation => { }
        It::StandIn { round, realm, report } => { let _: u32 = round; let _: warmoot_rules::RealmId = realm; let _: warmoot_rules::BattleReport = report; }
        It::AskForStandIn { round, hex } => { let _: u32 = round; let _: warmoot_rules::Hex = hex; }
        It::Tell { round, hex, story } => { let _: u32 = round; let _: warmoot_rules::Hex = hex; let _: String = story; }
        It::Gazette(field_0) => { let _: Option<warmoot_rules::Date> = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_api::Action: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Annals {
    fn field_names(it: warmoot_api::Annals) -> std::collections::BTreeMap<u32, Vec<String>> { it.names }
    fn field_undone(it: warmoot_api::Annals) -> std::collections::BTreeSet<u32> { it.undone }
    fn traits() where warmoot_api::Annals: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_as_of<'it>(it: &'it warmoot_api::Annals, campaign: &warmoot_rules::Campaign, round: u32) -> warmoot_rules::Campaign { <warmoot_api::Annals>::as_of(it, campaign, round) }
    fn call_tell<'it>(it: &'it warmoot_api::Annals, campaign: &warmoot_rules::Campaign, rounds: &[warmoot_api::ClosedRound]) -> String { <warmoot_api::Annals>::tell(it, campaign, rounds) }
    fn call_standing<'a, 'it>(it: &'it warmoot_api::Annals, rounds: &'a [warmoot_api::ClosedRound]) -> impl Iterator<Item = &'a warmoot_api::ClosedRound> + Clone { <warmoot_api::Annals>::standing(it, rounds) }
}

mod api_Audit {
    fn literal(name: String, state_hash: Option<String>, records: usize, rounds: Vec<warmoot_api::AuditedRound>, refused: Vec<String>) -> warmoot_api::Audit { warmoot_api::Audit { name, state_hash, records, rounds, refused } }
    fn traits() where warmoot_api::Audit: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_AuditedRound {
    fn literal(title: String, opened: Vec<warmoot_rules::RealmId>, duds: Vec<warmoot_rules::RealmId>, dice_seed: String, state_hash: String) -> warmoot_api::AuditedRound { warmoot_api::AuditedRound { title, opened, duds, dice_seed, state_hash } }
    fn traits() where warmoot_api::AuditedRound: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Awaited {
    fn variants(it: warmoot_api::Awaited) { use warmoot_api::Awaited as It; match it {
        It::Seals(field_0) => { let _: Vec<warmoot_rules::RealmId> = field_0; }
        It::Apps(field_0) => { let _: Vec<warmoot_rules::RealmId> = field_0; }
        It::Nobody => { }
        It::Halted(field_0) => { let _: String = field_0; }
    } }
    fn traits() where warmoot_api::Awaited: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Briefing {
    fn field_tasks(it: warmoot_api::Briefing) -> Vec<warmoot_api::Task> { it.tasks }
    fn field_my_move(it: warmoot_api::Briefing) -> bool { it.my_move }
    fn field_sealed_unseen(it: warmoot_api::Briefing) -> bool { it.sealed_unseen }
    fn field_gone_on(it: warmoot_api::Briefing) -> Vec<warmoot_rules::RealmId> { it.gone_on }
    fn field_more_to_go_on(it: warmoot_api::Briefing) -> usize { it.more_to_go_on }
    fn field_offers_go_on(it: warmoot_api::Briefing) -> bool { it.offers_go_on }
    fn field_changing_hands(it: warmoot_api::Briefing) -> Vec<warmoot_rules::RealmId> { it.changing_hands }
    fn field_inherits(it: warmoot_api::Briefing) -> bool { it.inherits }
    fn field_to_uphold(it: warmoot_api::Briefing) -> Vec<warmoot_rules::RealmId> { it.to_uphold }
    fn field_motions_on(it: warmoot_api::Briefing) -> Vec<warmoot_rules::Hex> { it.motions_on }
    fn field_notices(it: warmoot_api::Briefing) -> Vec<String> { it.notices }
    fn field_prospectus(it: warmoot_api::Briefing) -> Option<warmoot_api::Prospectus> { it.prospectus }
    fn field_asks_for_seat(it: warmoot_api::Briefing) -> bool { it.asks_for_seat }
    fn field_invitation(it: warmoot_api::Briefing) -> Option<String> { it.invitation }
    fn field_annals(it: warmoot_api::Briefing) -> warmoot_api::Annals { it.annals }
    fn field_is_duel(it: warmoot_api::Briefing) -> bool { it.is_duel }
    fn field_schedule(it: warmoot_api::Briefing) -> Option<warmoot_api::Schedule> { it.schedule }
    fn field_is_linking(it: warmoot_api::Briefing) -> bool { it.is_linking }
    fn field_may_have_sealed(it: warmoot_api::Briefing) -> Option<String> { it.may_have_sealed }
    fn field_is_nudged(it: warmoot_api::Briefing) -> bool { it.is_nudged }
    fn field_has_fellow(it: warmoot_api::Briefing) -> bool { it.has_fellow }
    fn field_dealings(it: warmoot_api::Briefing) -> warmoot_rules::Dealings { it.dealings }
    fn field_founder(it: warmoot_api::Briefing) -> Option<String> { it.founder }
    fn field_master(it: warmoot_api::Briefing) -> Option<warmoot_api::Guest> { it.master }
    fn field_has_powers(it: warmoot_api::Briefing) -> bool { it.has_powers }
    fn field_may_hurry(it: warmoot_api::Briefing) -> bool { it.may_hurry }
    fn field_is_deadline_moved(it: warmoot_api::Briefing) -> bool { it.is_deadline_moved }
    fn field_vacancies(it: warmoot_api::Briefing) -> Vec<warmoot_api::Vacancy> { it.vacancies }
    fn field_stories(it: warmoot_api::Briefing) -> Vec<warmoot_rules::gazette::Story> { it.stories }
    fn field_remarks(it: warmoot_api::Briefing) -> usize { it.remarks }
    fn traits() where warmoot_api::Briefing: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_dispatch<'it>(it: &'it warmoot_api::Briefing, play: &warmoot_api::Play) -> warmoot_rules::Dispatch { <warmoot_api::Briefing>::dispatch(it, play) }
    fn call_signer<'it>(it: &'it warmoot_api::Briefing, campaign: &warmoot_rules::Campaign, hex: warmoot_rules::Hex, side: warmoot_rules::RealmId) -> String { <warmoot_api::Briefing>::signer(it, campaign, hex, side) }
    fn call_has<'it>(it: &'it warmoot_api::Briefing, task: warmoot_api::Task) -> bool { <warmoot_api::Briefing>::has(it, task) }
    fn call_is_asked_to_go_on<'it>(it: &'it warmoot_api::Briefing) -> bool { <warmoot_api::Briefing>::is_asked_to_go_on(it) }
    fn call_reminder<'it>(it: &'it warmoot_api::Briefing, play: &warmoot_api::Play, campaign: &str, now: u64, by_file: bool) -> Option<String> { <warmoot_api::Briefing>::reminder(it, play, campaign, now, by_file) }
    fn call_going_on<'it>(it: &'it warmoot_api::Briefing, play: &warmoot_api::Play) -> Option<String> { <warmoot_api::Briefing>::going_on(it, play) }
    fn call_outlook<'it>(it: &'it warmoot_api::Briefing, play: &warmoot_api::Play, battle: &warmoot_rules::Battle) -> &'static str { <warmoot_api::Briefing>::outlook(it, play, battle) }
    fn call_battle_notes<'it>(it: &'it warmoot_api::Briefing, play: &warmoot_api::Play) -> Vec<String> { <warmoot_api::Briefing>::battle_notes(it, play) }
    fn call_upholding<'it>(it: &'it warmoot_api::Briefing, play: &warmoot_api::Play) -> Option<String> { <warmoot_api::Briefing>::upholding(it, play) }
}

mod api_Cause {
    fn variants(it: warmoot_api::Cause) { use warmoot_api::Cause as It; match it {
        It::NotFound => { }
        It::BadInput => { }
        It::OverLimit => { }
        It::AgainstRules => { }
        It::NotYours => { }
        It::NotNow => { }
        It::CannotSign => { }
        It::AskAgain => { }
        It::WrongPassphrase => { }
        It::Damaged => { }
        It::Upgrade => { }
        It::ReadOnly => { }
        It::Storage => { }
        It::Network => { }
        It::Unavailable => { }
        It::Other => { }
        _ => {}
    } }
    fn traits() where warmoot_api::Cause: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Change {
    fn field_campaign(it: warmoot_api::Change) -> Option<String> { it.campaign }
    fn field_part(it: warmoot_api::Change) -> warmoot_api::Part { it.part }
    fn traits() where warmoot_api::Change: Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ANYTHING: warmoot_api::Change = warmoot_api::Change::ANYTHING;
    fn call_new(campaign: Option<String>, part: warmoot_api::Part) -> warmoot_api::Change { <warmoot_api::Change>::new(campaign, part) }
}

mod api_Changes {
    fn field_count(it: warmoot_api::Changes) -> u64 { it.count }
    fn field_changed(it: warmoot_api::Changes) -> Vec<warmoot_api::Change> { it.changed }
    fn traits() where warmoot_api::Changes: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(count: u64, changed: Vec<warmoot_api::Change>) -> warmoot_api::Changes { <warmoot_api::Changes>::new(count, changed) }
}

mod api_ClosedRound {
    fn literal(round: u32, title: String, events: Vec<warmoot_rules::Event>) -> warmoot_api::ClosedRound { warmoot_api::ClosedRound { round, title, events } }
    fn traits() where warmoot_api::ClosedRound: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Connection {
    fn literal(name: String, guest: bool, online: bool, last_heard: Option<u64>) -> warmoot_api::Connection { warmoot_api::Connection { name, guest, online, last_heard } }
    fn traits() where warmoot_api::Connection: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Connections {
    fn literal(network: warmoot_api::Network, forced: bool, peers: Vec<warmoot_api::Connection>, advice: Vec<String>) -> warmoot_api::Connections { warmoot_api::Connections { network, forced, peers, advice } }
    fn traits() where warmoot_api::Connections: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_DeviceView {
    fn field_id(it: warmoot_api::DeviceView) -> String { it.id }
    fn field_name(it: warmoot_api::DeviceView) -> String { it.name }
    fn field_is_here(it: warmoot_api::DeviceView) -> bool { it.is_here }
    fn field_is_keeper(it: warmoot_api::DeviceView) -> bool { it.is_keeper }
    fn field_is_guests(it: warmoot_api::DeviceView) -> bool { it.is_guests }
    fn field_online(it: warmoot_api::DeviceView) -> bool { it.online }
    fn field_awaits_key(it: warmoot_api::DeviceView) -> bool { it.awaits_key }
    fn traits() where warmoot_api::DeviceView: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Devices {
    fn field_devices(it: warmoot_api::Devices) -> Vec<warmoot_api::DeviceView> { it.devices }
    fn field_kept(it: warmoot_api::Devices) -> Vec<warmoot_api::KeptSeat> { it.kept }
    fn field_passing_to(it: warmoot_api::Devices) -> Option<String> { it.passing_to }
    fn field_refusal(it: warmoot_api::Devices) -> Option<String> { it.refusal }
    fn field_standing_orders(it: warmoot_api::Devices) -> Option<warmoot_api::StandingOrders> { it.standing_orders }
    fn field_keeper_has_orders(it: warmoot_api::Devices) -> bool { it.keeper_has_orders }
    fn field_is_hosting(it: warmoot_api::Devices) -> bool { it.is_hosting }
    fn traits() where warmoot_api::Devices: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MOST: usize = warmoot_api::Devices::MOST;
    fn call_trust(guest: &str) -> String { <warmoot_api::Devices>::trust(guest) }
}

mod api_Edition {
    fn literal(rules: u32, release: [u16; 3]) -> warmoot_api::Edition { warmoot_api::Edition { rules, release } }
    fn traits() where warmoot_api::Edition: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const FIRST: warmoot_api::Edition = warmoot_api::Edition::FIRST;
    const SECOND: warmoot_api::Edition = warmoot_api::Edition::SECOND;
    const NEWEST: warmoot_api::Edition = warmoot_api::Edition::NEWEST;
}

mod api_Export {
    fn variants(it: warmoot_api::Export) { use warmoot_api::Export as It; match it {
        It::TurnFile => { }
        It::Chronicle => { }
        It::MapSvg => { }
        It::MapPng => { }
        It::Backup => { }
        It::Ledger => { }
        It::Calendar => { }
        It::GazetteSvg(field_0) => { let _: Option<warmoot_rules::Date> = field_0; }
        It::GazettePng(field_0) => { let _: Option<warmoot_rules::Date> = field_0; }
        It::Book => { }
        _ => {}
    } }
    fn traits() where warmoot_api::Export: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_extension(it: warmoot_api::Export) -> &'static str { <warmoot_api::Export>::extension(it) }
    fn call_drawing(it: warmoot_api::Export) -> Option<warmoot_api::Export> { <warmoot_api::Export>::drawing(it) }
}

mod api_Fate {
    fn variants(it: warmoot_api::Fate) { use warmoot_api::Fate as It; match it {
        It::Open => { const _: () = assert!(It::Open as i128 == 0); }
        It::Carried => { const _: () = assert!(It::Carried as i128 == 1); }
        It::Enacted => { const _: () = assert!(It::Enacted as i128 == 2); }
        It::Defeated => { const _: () = assert!(It::Defeated as i128 == 3); }
        It::Withdrawn => { const _: () = assert!(It::Withdrawn as i128 == 4); }
        It::Lapsed => { const _: () = assert!(It::Lapsed as i128 == 5); }
    } }
    fn traits() where warmoot_api::Fate: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Guest {
    fn literal(key: String, name: String) -> warmoot_api::Guest { warmoot_api::Guest { key, name } }
    fn traits() where warmoot_api::Guest: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Imported {
    fn field_campaign(it: warmoot_api::Imported) -> String { it.campaign }
    fn field_new_records(it: warmoot_api::Imported) -> usize { it.new_records }
    fn field_refused(it: warmoot_api::Imported) -> Vec<String> { it.refused }
    fn field_news(it: warmoot_api::Imported) -> Vec<String> { it.news }
    fn field_post_back(it: warmoot_api::Imported) -> bool { it.post_back }
    fn traits() where warmoot_api::Imported: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_KeptSeat {
    fn field_player(it: warmoot_api::KeptSeat) -> String { it.player }
    fn field_keeper(it: warmoot_api::KeptSeat) -> String { it.keeper }
    fn field_is_here(it: warmoot_api::KeptSeat) -> bool { it.is_here }
    fn traits() where warmoot_api::KeptSeat: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Knock {
    fn literal(ruler: warmoot_rules::Ruler, watches: bool) -> warmoot_api::Knock { warmoot_api::Knock { ruler, watches } }
    fn traits() where warmoot_api::Knock: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Lobby {
    fn literal(players: Vec<warmoot_rules::Ruler>, knocks: Vec<warmoot_api::Knock>, plan: Option<warmoot_api::Plan>, continues: Option<Box<warmoot_rules::Campaign>>) -> warmoot_api::Lobby { warmoot_api::Lobby { players, knocks, plan, continues } }
    fn traits() where warmoot_api::Lobby: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_seat_name<'it>(it: &'it warmoot_api::Lobby, realm: warmoot_rules::RealmId) -> String { <warmoot_api::Lobby>::seat_name(it, realm) }
}

mod api_Member {
    fn field_key(it: warmoot_api::Member) -> String { it.key }
    fn field_name(it: warmoot_api::Member) -> String { it.name }
    fn field_ruler(it: warmoot_api::Member) -> Option<warmoot_rules::Ruler> { it.ruler }
    fn traits() where warmoot_api::Member: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(key: String, name: String, ruler: Option<warmoot_rules::Ruler>) -> warmoot_api::Member { <warmoot_api::Member>::new(key, name, ruler) }
}

mod api_Motion {
    fn literal(id: String, mover: String, preview: warmoot_api::Preview, ayes: Vec<String>, nays: Vec<String>, needed: usize, fate: warmoot_api::Fate, my_vote: Option<bool>, may_vote: bool, may_withdraw: bool) -> warmoot_api::Motion { warmoot_api::Motion { id, mover, preview, ayes, nays, needed, fate, my_vote, may_vote, may_withdraw } }
    fn traits() where warmoot_api::Motion: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Network {
    fn literal(reach: warmoot_api::Reach, relay: warmoot_api::Relay) -> warmoot_api::Network { warmoot_api::Network { reach, relay } }
    fn traits() where warmoot_api::Network: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Pace {
    fn literal(hours: Option<u16>, aftermath_hours: Option<u16>) -> warmoot_api::Pace { warmoot_api::Pace { hours, aftermath_hours } }
    fn traits() where warmoot_api::Pace: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_terms(it: warmoot_api::Pace, settings: &warmoot_rules::Settings) -> Vec<(String, String)> { <warmoot_api::Pace>::terms(it, settings) }
    fn call_terms_under(it: warmoot_api::Pace, schedule: Option<&warmoot_api::Schedule>, rules: &warmoot_rules::HouseRules) -> Vec<(String, String)> { <warmoot_api::Pace>::terms_under(it, schedule, rules) }
}

mod api_Packed {
    fn field_bytes(it: warmoot_api::Packed) -> Vec<u8> { it.bytes }
    fn field_receipt(it: warmoot_api::Packed) -> warmoot_api::Receipt { it.receipt }
    fn traits() where warmoot_api::Packed: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(bytes: Vec<u8>, receipt: warmoot_api::Receipt) -> warmoot_api::Packed { <warmoot_api::Packed>::new(bytes, receipt) }
}

mod api_Parcel {
    fn field_name(it: warmoot_api::Parcel) -> String { it.name }
    fn field_bytes(it: warmoot_api::Parcel) -> Vec<u8> { it.bytes }
    fn traits() where warmoot_api::Parcel: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MAX_MEGABYTES: usize = warmoot_api::Parcel::MAX_MEGABYTES;
    fn call_file_name(name: &str, extension: &str) -> String { <warmoot_api::Parcel>::file_name(name, extension) }
    fn call_new(name: impl Into<String>, bytes: Vec<u8>) -> warmoot_api::Parcel { <warmoot_api::Parcel>::new(name, bytes) }
}

mod api_Part {
    fn variants(it: warmoot_api::Part) { use warmoot_api::Part as It; match it {
        It::Members => { }
        It::Rounds => { }
        It::Motions => { }
        It::Talk => { }
        It::Posts => { }
        It::Draft => { }
        It::Notes => { }
        It::Network => { }
        It::Other => { }
        _ => {}
    } }
    fn traits() where warmoot_api::Part: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Plan {
    fn literal(map: warmoot_rules::Map, settings: warmoot_rules::Settings, pace: warmoot_api::Pace) -> warmoot_api::Plan { warmoot_api::Plan { map, settings, pace } }
    fn traits() where warmoot_api::Plan: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_house_rules<'it>(it: &'it warmoot_api::Plan, ruleset: &warmoot_api::Ruleset) -> warmoot_rules::HouseRules { <warmoot_api::Plan>::house_rules(it, ruleset) }
    fn call_settings_for(rules: warmoot_rules::HouseRules) -> warmoot_rules::Settings { <warmoot_api::Plan>::settings_for(rules) }
}

mod api_Play {
    fn literal(campaign: warmoot_rules::Campaign, round: u32, state_hash: String, me: Option<warmoot_rules::RealmId>, seats: Vec<warmoot_api::SeatView>, draft: warmoot_rules::Decisions, awaited: warmoot_api::Awaited, reports: Vec<warmoot_api::Report>, deadline: Option<u64>, edition: warmoot_api::Edition, pace: warmoot_api::Pace, paused: bool, open_motions: usize, votes_due: usize, knocks: Vec<warmoot_api::Knock>, may_go_on: bool, watched: u32, talk: usize) -> warmoot_api::Play { warmoot_api::Play { campaign, round, state_hash, me, seats, draft, awaited, reports, deadline, edition, pace, paused, open_motions, votes_due, knocks, may_go_on, watched, talk } }
    fn traits() where warmoot_api::Play: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_standing<'it>(it: &'it warmoot_api::Play, battle: &warmoot_rules::Battle) -> warmoot_api::Standing<'it> { <warmoot_api::Play>::standing(it, battle) }
    fn call_reports_of<'it>(it: &'it warmoot_api::Play, hex: warmoot_rules::Hex) -> impl Iterator<Item = &'it warmoot_api::Report> { <warmoot_api::Play>::reports_of(it, hex) }
    fn call_open_battles<'it>(it: &'it warmoot_api::Play) -> impl Iterator<Item = &'it warmoot_rules::Battle> { <warmoot_api::Play>::open_battles(it) }
    fn call_outlook<'it>(it: &'it warmoot_api::Play, battle: &warmoot_rules::Battle) -> &'static str { <warmoot_api::Play>::outlook(it, battle) }
    fn call_reports_to_answer<'it>(it: &'it warmoot_api::Play) -> impl Iterator<Item = &'it warmoot_api::Report> { <warmoot_api::Play>::reports_to_answer(it) }
    fn call_battle_notes<'it>(it: &'it warmoot_api::Play) -> Vec<String> { <warmoot_api::Play>::battle_notes(it) }
    fn call_reminder<'it>(it: &'it warmoot_api::Play, campaign: &str, now: u64) -> Option<String> { <warmoot_api::Play>::reminder(it, campaign, now) }
}

mod api_Postbag {
    fn field_needed(it: warmoot_api::Postbag) -> bool { it.needed }
    fn field_next(it: warmoot_api::Postbag) -> Vec<warmoot_rules::RealmId> { it.next }
    fn field_advice(it: warmoot_api::Postbag) -> String { it.advice }
    fn traits() where warmoot_api::Postbag: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Preview {
    fn literal(text: String, effects: Vec<String>) -> warmoot_api::Preview { warmoot_api::Preview { text, effects } }
    fn traits() where warmoot_api::Preview: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Proposal {
    fn variants(it: warmoot_api::Proposal) { use warmoot_api::Proposal as It; match it {
        It::Rule(field_0) => { let _: warmoot_rules::Ruling = field_0; }
        It::Rewind { round } => { let _: u32 = round; }
        It::Pause => { }
        It::Resume => { }
        It::Pace(field_0) => { let _: warmoot_api::Pace = field_0; }
        It::Seat { realm, guest } => { let _: warmoot_rules::RealmId = realm; let _: String = guest; }
        It::Bot { realm } => { let _: warmoot_rules::RealmId = realm; }
        It::Rules(field_0) => { let _: warmoot_api::Edition = field_0; }
        It::Schedule(field_0) => { let _: warmoot_api::Schedule = field_0; }
        It::Hosting(field_0) => { let _: bool = field_0; }
        It::Decree(field_0) => { let _: warmoot_rules::Decree = field_0; }
        It::Master(field_0) => { let _: Option<String> = field_0; }
        It::Deadline { round, until } => { let _: u32 = round; let _: u64 = until; }
        It::GoOn { round } => { let _: u32 = round; }
        It::Succession { realm, guest, army } => { let _: warmoot_rules::RealmId = realm; let _: String = guest; let _: warmoot_rules::Faction = army; }
        It::Realm { guest, ruler, capital } => { let _: Option<String> = guest; let _: Option<warmoot_rules::Ruler> = ruler; let _: Option<warmoot_rules::Hex> = capital; }
        _ => {}
    } }
    fn traits() where warmoot_api::Proposal: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_is_within_powers<'it>(it: &'it warmoot_api::Proposal) -> bool { <warmoot_api::Proposal>::is_within_powers(it) }
}

mod api_Prospectus {
    fn field_settings(it: warmoot_api::Prospectus) -> warmoot_rules::Settings { it.settings }
    fn field_pace(it: warmoot_api::Prospectus) -> warmoot_api::Pace { it.pace }
    fn field_opening(it: warmoot_api::Prospectus) -> Option<warmoot_rules::Campaign> { it.opening }
    fn field_ruleset(it: warmoot_api::Prospectus) -> warmoot_api::Ruleset { it.ruleset }
    fn field_position(it: warmoot_api::Prospectus) -> Option<Box<warmoot_rules::Position>> { it.position }
    fn field_fault(it: warmoot_api::Prospectus) -> Option<String> { it.fault }
    fn traits() where warmoot_api::Prospectus: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_unevenness<'it>(it: &'it warmoot_api::Prospectus) -> Vec<String> { <warmoot_api::Prospectus>::unevenness(it) }
    fn call_house_rules<'it>(it: &'it warmoot_api::Prospectus) -> warmoot_rules::HouseRules { <warmoot_api::Prospectus>::house_rules(it) }
}

mod api_Query {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_api::Query for Least {
        type Reply = ();
        fn request(self: Self) -> warmoot_api::Request { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_api::Query for Most {
        type Reply = ();
        fn request(self: Self) -> warmoot_api::Request { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> { unimplemented!() }
    }
}

mod api_Reach {
    fn variants(it: warmoot_api::Reach) { use warmoot_api::Reach as It; match it {
        It::Off => { const _: () = assert!(It::Off as i128 == 0); }
        It::Loopback => { const _: () = assert!(It::Loopback as i128 == 1); }
        It::Lan => { const _: () = assert!(It::Lan as i128 == 2); }
        It::Internet => { const _: () = assert!(It::Internet as i128 == 3); }
    } }
    fn traits() where warmoot_api::Reach: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = String> {}
}

mod api_Receipt {
    fn variants(it: warmoot_api::Receipt) { use warmoot_api::Receipt as It; match it {
        It::Nothing => { }
        It::Posted(field_0) => { let _: usize = field_0; }
        It::BackedUp(field_0) => { let _: String = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_api::Receipt: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Refusal {
    fn field_cause(it: warmoot_api::Refusal) -> warmoot_api::Cause { it.cause }
    fn field_sentence(it: warmoot_api::Refusal) -> String { it.sentence }
    fn traits() where warmoot_api::Refusal: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(cause: warmoot_api::Cause, sentence: impl std::fmt::Display) -> warmoot_api::Refusal { <warmoot_api::Refusal>::new(cause, sentence) }
}

mod api_Relay {
    fn variants(it: warmoot_api::Relay) { use warmoot_api::Relay as It; match it {
        It::Public => { }
        It::Own(field_0) => { let _: String = field_0; }
        It::None => { }
    } }
    fn traits() where warmoot_api::Relay: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Remark {
    fn field_talk(it: warmoot_api::Remark) -> warmoot_api::Talk { it.talk }
    fn field_guest(it: warmoot_api::Remark) -> Option<String> { it.guest }
    fn field_is_ours(it: warmoot_api::Remark) -> bool { it.is_ours }
    fn traits() where warmoot_api::Remark: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(talk: warmoot_api::Talk, guest: Option<String>, is_ours: bool) -> warmoot_api::Remark { <warmoot_api::Remark>::new(talk, guest, is_ours) }
    fn call_tell<'it>(it: &'it warmoot_api::Remark, campaign: &warmoot_rules::Campaign) -> String { <warmoot_api::Remark>::tell(it, campaign) }
    fn call_speaker<'it>(it: &'it warmoot_api::Remark, campaign: &warmoot_rules::Campaign) -> String { <warmoot_api::Remark>::speaker(it, campaign) }
}

mod api_Reply {
    fn variants(it: warmoot_api::Reply) { use warmoot_api::Reply as It; match it {
        It::Done => { }
        It::Campaigns(field_0) => { let _: Vec<warmoot_api::Summary> = field_0; }
        It::Opened(field_0) => { let _: String = field_0; }
        It::Imported { campaign, new_records, refused, news, post_back } => { let _: String = campaign; let _: usize = new_records; let _: Vec<String> = refused; let _: Vec<String> = news; let _: bool = post_back; }
        It::View(field_0) => { let _: Box<warmoot_api::View> = field_0; }
        It::Invitation(field_0) => { let _: String = field_0; }
        It::History(field_0) => { let _: Vec<warmoot_api::ClosedRound> = field_0; }
        It::Chronicle(field_0) => { let _: String = field_0; }
        It::State(field_0) => { let _: Box<warmoot_rules::Campaign> = field_0; }
        It::Talk(field_0) => { let _: Vec<warmoot_api::Talk> = field_0; }
        It::Audit(field_0) => { let _: warmoot_api::Audit = field_0; }
        It::Tabletop(field_0) => { let _: warmoot_api::tabletop::Answer = field_0; }
        It::Motions(field_0) => { let _: Vec<warmoot_api::Motion> = field_0; }
        It::Preview(field_0) => { let _: warmoot_api::Preview = field_0; }
        It::Network(field_0) => { let _: warmoot_api::Network = field_0; }
        It::Connections(field_0) => { let _: warmoot_api::Connections = field_0; }
        It::Briefing(field_0, field_1) => { let _: Box<warmoot_api::View> = field_0; let _: Box<warmoot_api::Briefing> = field_1; }
        It::PublicAddress(field_0) => { let _: Option<String> = field_0; }
        It::Packed(field_0) => { let _: warmoot_api::Packed = field_0; }
        It::Diagnosis(field_0) => { let _: String = field_0; }
        It::Page(field_0) => { let _: Option<String> = field_0; }
        It::Devices(field_0) => { let _: warmoot_api::Devices = field_0; }
        It::Postbag(field_0) => { let _: warmoot_api::Postbag = field_0; }
        It::Webhook(field_0) => { let _: Option<warmoot_api::Webhook> = field_0; }
        It::Chances(field_0) => { let _: warmoot_rules::fairness::Chances = field_0; }
        It::Members(field_0) => { let _: Vec<warmoot_api::Member> = field_0; }
        It::Conversation(field_0) => { let _: Vec<warmoot_api::Remark> = field_0; }
        It::Gazette(field_0) => { let _: Box<warmoot_rules::gazette::Gazette> = field_0; }
        It::Shelf(field_0) => { let _: Vec<warmoot_api::Shelved> = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_api::Reply: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Report {
    fn literal(report: warmoot_rules::BattleReport, by: warmoot_rules::RealmId, countersigned: bool) -> warmoot_api::Report { warmoot_api::Report { report, by, countersigned } }
    fn traits() where warmoot_api::Report: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Request {
    fn variants(it: warmoot_api::Request) { use warmoot_api::Request as It; match it {
        It::Campaigns => { }
        It::Found { name, ruler, realms } => { let _: String = name; let _: warmoot_rules::Ruler = ruler; let _: u8 = realms; }
        It::Practise { ruler, realms } => { let _: warmoot_rules::Ruler = ruler; let _: u8 = realms; }
        It::Join { invitation, ruler } => { let _: String = invitation; let _: warmoot_rules::Ruler = ruler; }
        It::Watch { invitation, name } => { let _: String = invitation; let _: String = name; }
        It::RestoreSeat { file, passphrase } => { let _: std::path::PathBuf = file; let _: String = passphrase; }
        It::Network(field_0) => { let _: Option<warmoot_api::Network> = field_0; }
        It::Import { file } => { let _: std::path::PathBuf = file; }
        It::Tabletop(field_0) => { let _: warmoot_api::tabletop::Ask = field_0; }
        It::In { campaign, action } => { let _: String = campaign; let _: warmoot_api::Action = action; }
        It::PublicAddress(field_0) => { let _: Option<String> = field_0; }
        It::ImportParcel(field_0) => { let _: warmoot_api::Parcel = field_0; }
        It::RestoreParcel { parcel, passphrase } => { let _: warmoot_api::Parcel = parcel; let _: String = passphrase; }
        It::Doctor => { }
        It::Page(field_0) => { let _: Option<String> = field_0; }
        It::Duel { ruler } => { let _: warmoot_rules::Ruler = ruler; }
        It::Link { line, name } => { let _: String = line; let _: String = name; }
        It::LinkSeat { file, passphrase, name } => { let _: std::path::PathBuf = file; let _: String = passphrase; let _: String = name; }
        It::LinkParcel { parcel, passphrase, name } => { let _: warmoot_api::Parcel = parcel; let _: String = passphrase; let _: String = name; }
        It::OfferKeeping { owner } => { let _: Option<String> = owner; }
        It::PractiseUnder { ruler, realms, rules } => { let _: warmoot_rules::Ruler = ruler; let _: u8 = realms; let _: Box<warmoot_rules::HouseRules> = rules; }
        It::TryMap { trial, plays } => { let _: Box<warmoot_rules::fairness::Trial> = trial; let _: std::ops::Range<u32> = plays; }
        It::Shelf => { }
        _ => {}
    } }
    fn traits() where warmoot_api::Request: Clone + From<warmoot_api::tabletop::Ask> + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_file<'it>(it: &'it mut warmoot_api::Request) -> Option<&'it mut std::path::PathBuf> { <warmoot_api::Request>::file(it) }
}

mod api_Roll {
    fn variants(it: warmoot_api::Roll) { use warmoot_api::Roll as It; match it {
        It::AwaitsPartner => { }
        It::Abandoned => { }
        It::Faces(field_0) => { let _: Vec<u8> = field_0; }
    } }
    fn traits() where warmoot_api::Roll: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Ruleset {
    fn field_club(it: warmoot_api::Ruleset) -> Option<warmoot_rules::ClubRules> { it.club }
    fn field_teams(it: warmoot_api::Ruleset) -> Vec<std::collections::BTreeSet<warmoot_rules::RealmId>> { it.teams }
    fn traits() where warmoot_api::Ruleset: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(club: Option<warmoot_rules::ClubRules>, teams: Vec<std::collections::BTreeSet<warmoot_rules::RealmId>>) -> warmoot_api::Ruleset { <warmoot_api::Ruleset>::new(club, teams) }
    fn call_of(campaign: &warmoot_rules::Campaign) -> warmoot_api::Ruleset { <warmoot_api::Ruleset>::of(campaign) }
    fn call_affairs<'it>(it: &'it warmoot_api::Ruleset) -> Option<warmoot_rules::Affairs> { <warmoot_api::Ruleset>::affairs(it) }
}

mod api_Said {
    fn variants(it: warmoot_api::Said) { use warmoot_api::Said as It; match it {
        It::Message { to, text } => { let _: Option<warmoot_rules::RealmId> = to; let _: String = text; }
        It::Roll { label, dice, sides, partner, roll } => { let _: String = label; let _: u8 = dice; let _: u8 = sides; let _: Option<warmoot_rules::RealmId> = partner; let _: warmoot_api::Roll = roll; }
    } }
    fn traits() where warmoot_api::Said: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Schedule {
    fn field_days(it: warmoot_api::Schedule) -> std::collections::BTreeSet<u8> { it.days }
    fn field_hour(it: warmoot_api::Schedule) -> u8 { it.hour }
    fn field_minute(it: warmoot_api::Schedule) -> u8 { it.minute }
    fn field_zone(it: warmoot_api::Schedule) -> String { it.zone }
    fn traits() where warmoot_api::Schedule: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = String> {}
    const DAYS: [&str; 7] = warmoot_api::Schedule::DAYS;
    const NOTICE_HOURS: u16 = warmoot_api::Schedule::NOTICE_HOURS;
    fn call_new(days: impl IntoIterator<Item = u8>, hour: u8, minute: u8, zone: impl Into<String>) -> warmoot_api::Schedule { <warmoot_api::Schedule>::new(days, hour, minute, zone) }
    fn call_is_sound<'it>(it: &'it warmoot_api::Schedule) -> bool { <warmoot_api::Schedule>::is_sound(it) }
    fn call_longest_wait<'it>(it: &'it warmoot_api::Schedule) -> u16 { <warmoot_api::Schedule>::longest_wait(it) }
}

mod api_Seat {
    fn literal(realm: warmoot_rules::RealmId, state: warmoot_api::SeatState, online: bool, last_heard: Option<u64>) -> warmoot_api::Seat { warmoot_api::Seat { realm, state, online, last_heard } }
    fn traits() where warmoot_api::SeatView: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_SeatHere {
    fn literal(key: String, name: String, playing: bool, backed_up: bool) -> warmoot_api::SeatHere { warmoot_api::SeatHere { key, name, playing, backed_up } }
    fn traits() where warmoot_api::SeatHere: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_SeatState {
    fn variants(it: warmoot_api::SeatState) { use warmoot_api::SeatState as It; match it {
        It::Bot => { const _: () = assert!(It::Bot as i128 == 0); }
        It::Drafting => { const _: () = assert!(It::Drafting as i128 == 1); }
        It::Idle => { const _: () = assert!(It::Idle as i128 == 2); }
        It::Sealed => { const _: () = assert!(It::Sealed as i128 == 3); }
        It::SealedTwice => { const _: () = assert!(It::SealedTwice as i128 == 4); }
    } }
    fn traits() where warmoot_api::SeatState: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_SeatView {
    fn literal(realm: warmoot_rules::RealmId, state: warmoot_api::SeatState, online: bool, last_heard: Option<u64>) -> warmoot_api::SeatView { warmoot_api::SeatView { realm, state, online, last_heard } }
    fn traits() where warmoot_api::SeatView: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Shelved {
    fn field_summary(it: warmoot_api::Shelved) -> warmoot_api::Summary { it.summary }
    fn field_realm(it: warmoot_api::Shelved) -> Option<warmoot_rules::RealmId> { it.realm }
    fn traits() where warmoot_api::Shelved: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(summary: warmoot_api::Summary, realm: Option<warmoot_rules::RealmId>) -> warmoot_api::Shelved { <warmoot_api::Shelved>::new(summary, realm) }
}

mod api_Stage {
    fn variants(it: warmoot_api::Stage) { use warmoot_api::Stage as It; match it {
        It::Knocking { heard, refusal } => { let _: bool = heard; let _: Option<String> = refusal; }
        It::Lobby(field_0) => { let _: Box<warmoot_api::Lobby> = field_0; }
        It::Play(field_0) => { let _: Box<warmoot_api::Play> = field_0; }
    } }
    fn traits() where warmoot_api::Stage: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Standing {
    fn variants(it: warmoot_api::Standing<'static>) { use warmoot_api::Standing as It; match it {
        It::Ruled(field_0) => { let _: &'static warmoot_rules::BattleReport = field_0; }
        It::Agreed(field_0) => { let _: &'static warmoot_rules::BattleReport = field_0; }
        It::AgainstBot => { }
        It::Unreported => { }
        It::Unanswered(field_0) => { let _: &'static warmoot_api::Report = field_0; }
        It::Disputed => { }
        _ => {}
    } }
    fn traits() where warmoot_api::Standing<'static>: Clone + Copy + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_is_open<'own>(it: warmoot_api::Standing<'own>) -> bool { <warmoot_api::Standing<'own>>::is_open(it) }
}

mod api_StandingOrders {
    fn field_takes_advice(it: warmoot_api::StandingOrders) -> bool { it.takes_advice }
    fn field_until(it: warmoot_api::StandingOrders) -> u64 { it.until }
    fn traits() where warmoot_api::StandingOrders: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(takes_advice: bool, until: u64) -> warmoot_api::StandingOrders { <warmoot_api::StandingOrders>::new(takes_advice, until) }
}

mod api_Subscription {
    fn field_endpoint(it: warmoot_api::Subscription) -> String { it.endpoint }
    fn field_p256dh(it: warmoot_api::Subscription) -> String { it.p256dh }
    fn field_auth(it: warmoot_api::Subscription) -> String { it.auth }
    fn field_public_key(it: warmoot_api::Subscription) -> String { it.public_key }
    fn field_private_key(it: warmoot_api::Subscription) -> String { it.private_key }
    fn field_origin(it: warmoot_api::Subscription) -> String { it.origin }
    fn traits() where warmoot_api::Subscription: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Summary {
    fn literal(id: String, name: String, standing: String, me: Option<warmoot_rules::Ruler>, waits_on_me: bool) -> warmoot_api::Summary { warmoot_api::Summary { id, name, standing, me, waits_on_me } }
    fn traits() where warmoot_api::Summary: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Talk {
    fn literal(from: warmoot_rules::RealmId, round: u32, time: u64, said: warmoot_api::Said) -> warmoot_api::Talk { warmoot_api::Talk { from, round, time, said } }
    fn traits() where warmoot_api::Talk: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_tell<'it>(it: &'it warmoot_api::Talk, campaign: &warmoot_rules::Campaign) -> String { <warmoot_api::Talk>::tell(it, campaign) }
}

mod api_Task {
    fn variants(it: warmoot_api::Task) { use warmoot_api::Task as It; match it {
        It::Decide => { }
        It::AnswerReport => { }
        It::GoOn => { }
        It::Vote => { }
        It::AnswerKnock => { }
        It::KnockAgain => { }
        _ => {}
    } }
    fn traits() where warmoot_api::Task: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_Vacancy {
    fn field_hex(it: warmoot_api::Vacancy) -> warmoot_rules::Hex { it.hex }
    fn field_realm(it: warmoot_api::Vacancy) -> warmoot_rules::RealmId { it.realm }
    fn field_stand_in(it: warmoot_api::Vacancy) -> Option<String> { it.stand_in }
    fn field_is_offered(it: warmoot_api::Vacancy) -> bool { it.is_offered }
    fn field_is_asked_for(it: warmoot_api::Vacancy) -> bool { it.is_asked_for }
    fn traits() where warmoot_api::Vacancy: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(hex: warmoot_rules::Hex, realm: warmoot_rules::RealmId, stand_in: Option<String>, is_offered: bool, is_asked_for: bool) -> warmoot_api::Vacancy { <warmoot_api::Vacancy>::new(hex, realm, stand_in, is_offered, is_asked_for) }
}

mod api_View {
    fn literal(id: String, name: String, stage: warmoot_api::Stage, online: Vec<String>, warnings: Vec<warmoot_api::Warning>, guests: Vec<warmoot_api::Guest>, seats_here: Vec<warmoot_api::SeatHere>, moved_away: bool, recovering: bool, unposted: bool) -> warmoot_api::View { warmoot_api::View { id, name, stage, online, warnings, guests, seats_here, moved_away, recovering, unposted } }
    fn traits() where warmoot_api::View: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_me<'it>(it: &'it warmoot_api::View) -> Option<&'it warmoot_api::SeatHere> { <warmoot_api::View>::me(it) }
    fn call_is_guest<'it>(it: &'it warmoot_api::View) -> bool { <warmoot_api::View>::is_guest(it) }
    fn call_my_ruler<'a, 'it>(it: &'it warmoot_api::View, lobby: &'a warmoot_api::Lobby) -> Option<&'a warmoot_rules::Ruler> { <warmoot_api::View>::my_ruler(it, lobby) }
}

mod api_Warning {
    fn literal(player: String, fault: String) -> warmoot_api::Warning { warmoot_api::Warning { player, fault } }
    fn traits() where warmoot_api::Warning: Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const OURS: &'static str = warmoot_api::Warning::OURS;
}

mod api_Webhook {
    fn field_service(it: warmoot_api::Webhook) -> String { it.service }
    fn field_trouble(it: warmoot_api::Webhook) -> Option<String> { it.trouble }
    fn traits() where warmoot_api::Webhook: Clone + Default + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_is_link_line {
    fn call_is_link_line(text: &str) -> bool { warmoot_api::is_link_line(text) }
}

mod api_link {
    fn call_link(page: &str, invitation: &str) -> String { warmoot_api::link(page, invitation) }
}

mod api_query_Act {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_api::query::Act for Least {
        type Reply = ();
        fn action(self: Self) -> warmoot_api::Action { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Act>::Reply, warmoot_api::Refusal> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_api::query::Act for Most {
        type Reply = ();
        fn action(self: Self) -> warmoot_api::Action { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Act>::Reply, warmoot_api::Refusal> { unimplemented!() }
        fn within(self: Self, campaign: &str) -> warmoot_api::query::In<Self> { unimplemented!() }
    }
}

mod api_query_Add {
    fn literal(field_0: warmoot_api::tabletop::Venue, field_1: warmoot_mire::Postscript) -> warmoot_api::query::Add { warmoot_api::query::Add(field_0, field_1) }
    fn traits() where warmoot_api::query::Add: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_AddSeat {
    fn literal(field_0: warmoot_rules::Ruler) -> warmoot_api::query::AddSeat { warmoot_api::query::AddSeat(field_0) }
    fn traits() where warmoot_api::query::AddSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Admit {
    fn literal(name: String) -> warmoot_api::query::Admit { warmoot_api::query::Admit { name } }
    fn traits() where warmoot_api::query::Admit: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_AskForSeat {
    fn literal() -> warmoot_api::query::AskForSeat { warmoot_api::query::AskForSeat }
    fn traits() where warmoot_api::query::AskForSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_AskForStandIn {
    fn literal(round: u32, hex: warmoot_rules::Hex) -> warmoot_api::query::AskForStandIn { warmoot_api::query::AskForStandIn { round, hex } }
    fn traits() where warmoot_api::query::AskForStandIn: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Audit {
    fn literal() -> warmoot_api::query::Audit { warmoot_api::query::Audit }
    fn traits() where warmoot_api::query::Audit: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Audit> {}
}

mod api_query_BackUpSeat {
    fn literal(file: std::path::PathBuf, passphrase: String) -> warmoot_api::query::BackUpSeat { warmoot_api::query::BackUpSeat { file, passphrase } }
    fn traits() where warmoot_api::query::BackUpSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Briefing {
    fn literal() -> warmoot_api::query::Briefing { warmoot_api::query::Briefing }
    fn traits() where warmoot_api::query::Briefing: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = (warmoot_api::View, warmoot_api::Briefing)> {}
}

mod api_query_Campaigns {
    fn literal() -> warmoot_api::query::Campaigns { warmoot_api::query::Campaigns }
    fn traits() where warmoot_api::query::Campaigns: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = Vec<warmoot_api::Summary>> {}
}

mod api_query_Challenge {
    fn literal(campaign: String, rival: warmoot_rules::RealmId) -> warmoot_api::query::Challenge { warmoot_api::query::Challenge { campaign, rival } }
    fn traits() where warmoot_api::query::Challenge: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_ChangeRuler {
    fn literal(field_0: warmoot_rules::Ruler) -> warmoot_api::query::ChangeRuler { warmoot_api::query::ChangeRuler(field_0) }
    fn traits() where warmoot_api::query::ChangeRuler: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Chronicle {
    fn literal() -> warmoot_api::query::Chronicle { warmoot_api::query::Chronicle }
    fn traits() where warmoot_api::query::Chronicle: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = String> {}
}

mod api_query_Connections {
    fn literal() -> warmoot_api::query::Connections { warmoot_api::query::Connections }
    fn traits() where warmoot_api::query::Connections: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Connections> {}
}

mod api_query_Continue {
    fn literal(name: String) -> warmoot_api::query::Continue { warmoot_api::query::Continue { name } }
    fn traits() where warmoot_api::query::Continue: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = String> {}
}

mod api_query_Conversation {
    fn literal() -> warmoot_api::query::Conversation { warmoot_api::query::Conversation }
    fn traits() where warmoot_api::query::Conversation: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = Vec<warmoot_api::Remark>> {}
}

mod api_query_Countersign {
    fn literal(round: u32, report: warmoot_rules::BattleReport) -> warmoot_api::query::Countersign { warmoot_api::query::Countersign { round, report } }
    fn traits() where warmoot_api::query::Countersign: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Delivered {
    fn literal(field_0: warmoot_api::Receipt) -> warmoot_api::query::Delivered { warmoot_api::query::Delivered(field_0) }
    fn traits() where warmoot_api::query::Delivered: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Devices {
    fn literal() -> warmoot_api::query::Devices { warmoot_api::query::Devices }
    fn traits() where warmoot_api::query::Devices: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Devices> {}
}

mod api_query_DismissWarnings {
    fn literal() -> warmoot_api::query::DismissWarnings { warmoot_api::query::DismissWarnings }
    fn traits() where warmoot_api::query::DismissWarnings: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Doctor {
    fn literal() -> warmoot_api::query::Doctor { warmoot_api::query::Doctor }
    fn traits() where warmoot_api::query::Doctor: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Duel {
    fn literal(ruler: warmoot_rules::Ruler) -> warmoot_api::query::Duel { warmoot_api::query::Duel { ruler } }
    fn traits() where warmoot_api::query::Duel: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Export {
    fn literal(what: warmoot_api::Export, file: std::path::PathBuf) -> warmoot_api::query::Export { warmoot_api::query::Export { what, file } }
    fn traits() where warmoot_api::query::Export: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_FightHere {
    fn literal() -> warmoot_api::query::FightHere { warmoot_api::query::FightHere }
    fn traits() where warmoot_api::query::FightHere: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Fixtures {
    fn literal(campaign: String) -> warmoot_api::query::Fixtures { warmoot_api::query::Fixtures { campaign } }
    fn traits() where warmoot_api::query::Fixtures: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = Vec<warmoot_api::tabletop::Fixture>> {}
}

mod api_query_Forget {
    fn literal(id: String) -> warmoot_api::query::Forget { warmoot_api::query::Forget { id } }
    fn traits() where warmoot_api::query::Forget: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_Found {
    fn literal(name: String, ruler: warmoot_rules::Ruler, realms: u8) -> warmoot_api::query::Found { warmoot_api::query::Found { name, ruler, realms } }
    fn traits() where warmoot_api::query::Found: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Gazette {
    fn literal(field_0: Option<warmoot_rules::Date>) -> warmoot_api::query::Gazette { warmoot_api::query::Gazette(field_0) }
    fn traits() where warmoot_api::query::Gazette: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_rules::gazette::Gazette> {}
}

mod api_query_GoOn {
    fn literal(round: u32) -> warmoot_api::query::GoOn { warmoot_api::query::GoOn { round } }
    fn traits() where warmoot_api::query::GoOn: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_History {
    fn literal(from: u32) -> warmoot_api::query::History { warmoot_api::query::History { from } }
    fn traits() where warmoot_api::query::History: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = Vec<warmoot_api::ClosedRound>> {}
}

mod api_query_Import {
    fn literal(file: std::path::PathBuf) -> warmoot_api::query::Import { warmoot_api::query::Import { file } }
    fn traits() where warmoot_api::query::Import: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_api::Imported> {}
}

mod api_query_ImportParcel {
    fn literal(field_0: warmoot_api::Parcel) -> warmoot_api::query::ImportParcel { warmoot_api::query::ImportParcel(field_0) }
    fn traits() where warmoot_api::query::ImportParcel: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_api::Imported> {}
}

mod api_query_In {
    fn traits() where warmoot_api::query::In<super::api_query_Act::Least>: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = <super::api_query_Act::Least as warmoot_api::query::Act>::Reply> {}
}

mod api_query_Invite {
    fn literal() -> warmoot_api::query::Invite { warmoot_api::query::Invite }
    fn traits() where warmoot_api::query::Invite: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = String> {}
}

mod api_query_Join {
    fn literal(invitation: String, ruler: warmoot_rules::Ruler) -> warmoot_api::query::Join { warmoot_api::query::Join { invitation, ruler } }
    fn traits() where warmoot_api::query::Join: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_KeepWith {
    fn literal(guest: String) -> warmoot_api::query::KeepWith { warmoot_api::query::KeepWith { guest } }
    fn traits() where warmoot_api::query::KeepWith: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Leave {
    fn literal() -> warmoot_api::query::Leave { warmoot_api::query::Leave }
    fn traits() where warmoot_api::query::Leave: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_LeaveOrders {
    fn literal(field_0: Option<warmoot_api::StandingOrders>) -> warmoot_api::query::LeaveOrders { warmoot_api::query::LeaveOrders(field_0) }
    fn traits() where warmoot_api::query::LeaveOrders: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Link {
    fn literal(line: String, name: String) -> warmoot_api::query::Link { warmoot_api::query::Link { line, name } }
    fn traits() where warmoot_api::query::Link: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_LinkParcel {
    fn literal(parcel: warmoot_api::Parcel, passphrase: String, name: String) -> warmoot_api::query::LinkParcel { warmoot_api::query::LinkParcel { parcel, passphrase, name } }
    fn traits() where warmoot_api::query::LinkParcel: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_LinkSeat {
    fn literal(file: std::path::PathBuf, passphrase: String, name: String) -> warmoot_api::query::LinkSeat { warmoot_api::query::LinkSeat { file, passphrase, name } }
    fn traits() where warmoot_api::query::LinkSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Members {
    fn literal() -> warmoot_api::query::Members { warmoot_api::query::Members }
    fn traits() where warmoot_api::query::Members: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = Vec<warmoot_api::Member>> {}
}

mod api_query_Mire {
    fn literal(field_0: warmoot_api::tabletop::Venue) -> warmoot_api::query::Mire { warmoot_api::query::Mire(field_0) }
    fn traits() where warmoot_api::query::Mire: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_api::tabletop::Mire> {}
}

mod api_query_Motions {
    fn literal() -> warmoot_api::query::Motions { warmoot_api::query::Motions }
    fn traits() where warmoot_api::query::Motions: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = Vec<warmoot_api::Motion>> {}
}

mod api_query_MoveKeeper {
    fn literal(device: String) -> warmoot_api::query::MoveKeeper { warmoot_api::query::MoveKeeper { device } }
    fn traits() where warmoot_api::query::MoveKeeper: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Muster {
    fn literal(armies: Box<warmoot_mire::Both<warmoot_mire::Army>>, stakes: Option<warmoot_api::tabletop::Stakes>) -> warmoot_api::query::Muster { warmoot_api::query::Muster { armies, stakes } }
    fn traits() where warmoot_api::query::Muster: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_api::tabletop::Venue> {}
}

mod api_query_Network {
    fn literal(field_0: Option<warmoot_api::Network>) -> warmoot_api::query::Network { warmoot_api::query::Network(field_0) }
    fn traits() where warmoot_api::query::Network: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_api::Network> {}
}

mod api_query_NotSealedElsewhere {
    fn literal(round: u32) -> warmoot_api::query::NotSealedElsewhere { warmoot_api::query::NotSealedElsewhere { round } }
    fn traits() where warmoot_api::query::NotSealedElsewhere: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_OfferKeeping {
    fn literal(owner: Option<String>) -> warmoot_api::query::OfferKeeping { warmoot_api::query::OfferKeeping { owner } }
    fn traits() where warmoot_api::query::OfferKeeping: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_OfferLink {
    fn literal(name: String) -> warmoot_api::query::OfferLink { warmoot_api::query::OfferLink { name } }
    fn traits() where warmoot_api::query::OfferLink: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = String> {}
}

mod api_query_Order {
    fn literal(round: u32, words: String) -> warmoot_api::query::Order { warmoot_api::query::Order { round, words } }
    fn traits() where warmoot_api::query::Order: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Pack {
    fn literal(field_0: warmoot_api::Export) -> warmoot_api::query::Pack { warmoot_api::query::Pack(field_0) }
    fn traits() where warmoot_api::query::Pack: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Packed> {}
}

mod api_query_PackSeat {
    fn literal(passphrase: String) -> warmoot_api::query::PackSeat { warmoot_api::query::PackSeat { passphrase } }
    fn traits() where warmoot_api::query::PackSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Packed> {}
}

mod api_query_Page {
    fn literal(field_0: Option<String>) -> warmoot_api::query::Page { warmoot_api::query::Page(field_0) }
    fn traits() where warmoot_api::query::Page: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = Option<String>> {}
}

mod api_query_PlanMaster {
    fn literal(field_0: Option<String>) -> warmoot_api::query::PlanMaster { warmoot_api::query::PlanMaster(field_0) }
    fn traits() where warmoot_api::query::PlanMaster: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_PlanPosition {
    fn literal(field_0: Option<Box<warmoot_rules::Position>>) -> warmoot_api::query::PlanPosition { warmoot_api::query::PlanPosition(field_0) }
    fn traits() where warmoot_api::query::PlanPosition: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_PlanRules {
    fn literal(field_0: Box<warmoot_api::Ruleset>) -> warmoot_api::query::PlanRules { warmoot_api::query::PlanRules(field_0) }
    fn traits() where warmoot_api::query::PlanRules: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_PlanSchedule {
    fn literal(field_0: Option<warmoot_api::Schedule>) -> warmoot_api::query::PlanSchedule { warmoot_api::query::PlanSchedule(field_0) }
    fn traits() where warmoot_api::query::PlanSchedule: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Play {
    fn literal(field_0: warmoot_api::tabletop::Venue, field_1: warmoot_mire::Intent) -> warmoot_api::query::Play { warmoot_api::query::Play(field_0, field_1) }
    fn traits() where warmoot_api::query::Play: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_PlayHere {
    fn literal() -> warmoot_api::query::PlayHere { warmoot_api::query::PlayHere }
    fn traits() where warmoot_api::query::PlayHere: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Postbag {
    fn literal() -> warmoot_api::query::Postbag { warmoot_api::query::Postbag }
    fn traits() where warmoot_api::query::Postbag: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Postbag> {}
}

mod api_query_Practise {
    fn literal(ruler: warmoot_rules::Ruler, realms: u8) -> warmoot_api::query::Practise { warmoot_api::query::Practise { ruler, realms } }
    fn traits() where warmoot_api::query::Practise: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_PractiseUnder {
    fn literal(ruler: warmoot_rules::Ruler, realms: u8, rules: Box<warmoot_rules::HouseRules>) -> warmoot_api::query::PractiseUnder { warmoot_api::query::PractiseUnder { ruler, realms, rules } }
    fn traits() where warmoot_api::query::PractiseUnder: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Prepare {
    fn literal(campaign: String, bill: warmoot_api::tabletop::Bill, step: warmoot_api::tabletop::Step) -> warmoot_api::query::Prepare { warmoot_api::query::Prepare { campaign, bill, step } }
    fn traits() where warmoot_api::query::Prepare: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_Preview {
    fn literal(field_0: warmoot_api::Proposal) -> warmoot_api::query::Preview { warmoot_api::query::Preview(field_0) }
    fn traits() where warmoot_api::query::Preview: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::Preview> {}
}

mod api_query_Propose {
    fn literal(field_0: warmoot_api::Proposal) -> warmoot_api::query::Propose { warmoot_api::query::Propose(field_0) }
    fn traits() where warmoot_api::query::Propose: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_PublicAddress {
    fn literal(field_0: Option<String>) -> warmoot_api::query::PublicAddress { warmoot_api::query::PublicAddress(field_0) }
    fn traits() where warmoot_api::query::PublicAddress: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = Option<String>> {}
}

mod api_query_Query {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_api::query::Query for Least {
        type Reply = ();
        fn request(self: Self) -> warmoot_api::Request { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_api::query::Query for Most {
        type Reply = ();
        fn request(self: Self) -> warmoot_api::Request { unimplemented!() }
        fn read(reply: warmoot_api::Reply) -> Result<<Self as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> { unimplemented!() }
    }
}

mod api_query_Replace {
    fn literal(campaign: String, bill: warmoot_api::tabletop::Bill) -> warmoot_api::query::Replace { warmoot_api::query::Replace { campaign, bill } }
    fn traits() where warmoot_api::query::Replace: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = ()> {}
}

mod api_query_Report {
    fn literal(round: u32, report: warmoot_rules::BattleReport) -> warmoot_api::query::Report { warmoot_api::query::Report { round, report } }
    fn traits() where warmoot_api::query::Report: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_RestoreParcel {
    fn literal(parcel: warmoot_api::Parcel, passphrase: String) -> warmoot_api::query::RestoreParcel { warmoot_api::query::RestoreParcel { parcel, passphrase } }
    fn traits() where warmoot_api::query::RestoreParcel: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_RestoreSeat {
    fn literal(file: std::path::PathBuf, passphrase: String) -> warmoot_api::query::RestoreSeat { warmoot_api::query::RestoreSeat { file, passphrase } }
    fn traits() where warmoot_api::query::RestoreSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Roll {
    fn literal(label: String, dice: u8, sides: u8, partner: Option<warmoot_rules::RealmId>) -> warmoot_api::query::Roll { warmoot_api::query::Roll { label, dice, sides, partner } }
    fn traits() where warmoot_api::query::Roll: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_SaveDispatch {
    fn literal(round: u32, dispatch: Box<warmoot_rules::Dispatch>) -> warmoot_api::query::SaveDispatch { warmoot_api::query::SaveDispatch { round, dispatch } }
    fn traits() where warmoot_api::query::SaveDispatch: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_SaveDraft {
    fn literal(round: u32, decisions: Box<warmoot_rules::Decisions>) -> warmoot_api::query::SaveDraft { warmoot_api::query::SaveDraft { round, decisions } }
    fn traits() where warmoot_api::query::SaveDraft: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_SavePlan {
    fn literal(field_0: Box<warmoot_api::Plan>) -> warmoot_api::query::SavePlan { warmoot_api::query::SavePlan(field_0) }
    fn traits() where warmoot_api::query::SavePlan: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Saved {
    fn literal() -> warmoot_api::query::Saved { warmoot_api::query::Saved }
    fn traits() where warmoot_api::query::Saved: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = Vec<warmoot_api::tabletop::Saved>> {}
}

mod api_query_Say {
    fn literal(to: Option<warmoot_rules::RealmId>, text: String) -> warmoot_api::query::Say { warmoot_api::query::Say { to, text } }
    fn traits() where warmoot_api::query::Say: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Seal {
    fn literal(round: u32) -> warmoot_api::query::Seal { warmoot_api::query::Seal { round } }
    fn traits() where warmoot_api::query::Seal: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Shelf {
    fn literal() -> warmoot_api::query::Shelf { warmoot_api::query::Shelf }
    fn traits() where warmoot_api::query::Shelf: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = Vec<warmoot_api::Shelved>> {}
}

mod api_query_Sitting {
    fn literal(field_0: warmoot_api::tabletop::Venue) -> warmoot_api::query::Sitting { warmoot_api::query::Sitting(field_0) }
    fn traits() where warmoot_api::query::Sitting: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_api::tabletop::Sitting> {}
}

mod api_query_StandIn {
    fn literal(round: u32, realm: warmoot_rules::RealmId, report: warmoot_rules::BattleReport) -> warmoot_api::query::StandIn { warmoot_api::query::StandIn { round, realm, report } }
    fn traits() where warmoot_api::query::StandIn: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Start {
    fn literal() -> warmoot_api::query::Start { warmoot_api::query::Start }
    fn traits() where warmoot_api::query::Start: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_StateAt {
    fn literal(round: u32) -> warmoot_api::query::StateAt { warmoot_api::query::StateAt { round } }
    fn traits() where warmoot_api::query::StateAt: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_rules::Campaign> {}
}

mod api_query_Subscribe {
    fn literal(field_0: Option<warmoot_api::Subscription>) -> warmoot_api::query::Subscribe { warmoot_api::query::Subscribe(field_0) }
    fn traits() where warmoot_api::query::Subscribe: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_SwitchSeat {
    fn literal(key: String) -> warmoot_api::query::SwitchSeat { warmoot_api::query::SwitchSeat { key } }
    fn traits() where warmoot_api::query::SwitchSeat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Talk {
    fn literal() -> warmoot_api::query::Talk { warmoot_api::query::Talk }
    fn traits() where warmoot_api::query::Talk: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = Vec<warmoot_api::Talk>> {}
}

mod api_query_Tell {
    fn literal(round: u32, hex: warmoot_rules::Hex, story: String) -> warmoot_api::query::Tell { warmoot_api::query::Tell { round, hex, story } }
    fn traits() where warmoot_api::query::Tell: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_TrustThisCopy {
    fn literal() -> warmoot_api::query::TrustThisCopy { warmoot_api::query::TrustThisCopy }
    fn traits() where warmoot_api::query::TrustThisCopy: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_TryMap {
    fn literal(trial: Box<warmoot_rules::fairness::Trial>, plays: std::ops::Range<u32>) -> warmoot_api::query::TryMap { warmoot_api::query::TryMap { trial, plays } }
    fn traits() where warmoot_api::query::TryMap: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = warmoot_rules::fairness::Chances> {}
}

mod api_query_TurnAway {
    fn literal(name: String) -> warmoot_api::query::TurnAway { warmoot_api::query::TurnAway { name } }
    fn traits() where warmoot_api::query::TurnAway: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Unlink {
    fn literal(device: String) -> warmoot_api::query::Unlink { warmoot_api::query::Unlink { device } }
    fn traits() where warmoot_api::query::Unlink: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Unseat {
    fn literal(name: String) -> warmoot_api::query::Unseat { warmoot_api::query::Unseat { name } }
    fn traits() where warmoot_api::query::Unseat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_View {
    fn literal() -> warmoot_api::query::View { warmoot_api::query::View }
    fn traits() where warmoot_api::query::View: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = warmoot_api::View> {}
}

mod api_query_Vote {
    fn literal(motion: String, aye: bool) -> warmoot_api::query::Vote { warmoot_api::query::Vote { motion, aye } }
    fn traits() where warmoot_api::query::Vote: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Watch {
    fn literal(invitation: String, name: String) -> warmoot_api::query::Watch { warmoot_api::query::Watch { invitation, name } }
    fn traits() where warmoot_api::query::Watch: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Query<Reply = String> {}
}

mod api_query_Watched {
    fn literal(rounds: u32) -> warmoot_api::query::Watched { warmoot_api::query::Watched { rounds } }
    fn traits() where warmoot_api::query::Watched: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_query_Webhook {
    fn literal(field_0: Option<String>) -> warmoot_api::query::Webhook { warmoot_api::query::Webhook(field_0) }
    fn traits() where warmoot_api::query::Webhook: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = Option<warmoot_api::Webhook>> {}
}

mod api_query_Withdraw {
    fn literal(motion: String) -> warmoot_api::query::Withdraw { warmoot_api::query::Withdraw { motion } }
    fn traits() where warmoot_api::query::Withdraw: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_api::query::Act<Reply = ()> {}
}

mod api_tabletop_Answer {
    fn variants(it: warmoot_api::tabletop::Answer) { use warmoot_api::tabletop::Answer as It; match it {
        It::Fixtures(field_0) => { let _: Vec<warmoot_api::tabletop::Fixture> = field_0; }
        It::Saved(field_0) => { let _: Vec<warmoot_api::tabletop::Saved> = field_0; }
        It::Mustered(field_0) => { let _: warmoot_api::tabletop::Venue = field_0; }
        It::Mire(field_0) => { let _: Box<warmoot_api::tabletop::Mire> = field_0; }
        It::Sitting(field_0) => { let _: Box<warmoot_api::tabletop::Sitting> = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_api::tabletop::Answer: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Ask {
    fn variants(it: warmoot_api::tabletop::Ask) { use warmoot_api::tabletop::Ask as It; match it {
        It::Fixtures { campaign } => { let _: String = campaign; }
        It::Challenge { campaign, rival } => { let _: String = campaign; let _: warmoot_rules::RealmId = rival; }
        It::Prepare { campaign, bill, step } => { let _: String = campaign; let _: warmoot_api::tabletop::Bill = bill; let _: warmoot_api::tabletop::Step = step; }
        It::Saved => { }
        It::Muster { armies, stakes } => { let _: Box<warmoot_mire::Both<warmoot_mire::Army>> = armies; let _: Option<warmoot_api::tabletop::Stakes> = stakes; }
        It::Forget { id } => { let _: String = id; }
        It::Mire(field_0) => { let _: warmoot_api::tabletop::Venue = field_0; }
        It::Play(field_0, field_1) => { let _: warmoot_api::tabletop::Venue = field_0; let _: warmoot_mire::Intent = field_1; }
        It::Sitting(field_0) => { let _: warmoot_api::tabletop::Venue = field_0; }
        It::Add(field_0, field_1) => { let _: warmoot_api::tabletop::Venue = field_0; let _: warmoot_mire::Postscript = field_1; }
        It::Replace { campaign, bill } => { let _: String = campaign; let _: warmoot_api::tabletop::Bill = bill; }
        _ => {}
    } }
    fn traits() where warmoot_api::Request: From<warmoot_api::tabletop::Ask>, warmoot_api::tabletop::Ask: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Bill {
    fn variants(it: warmoot_api::tabletop::Bill) { use warmoot_api::tabletop::Bill as It; match it {
        It::Battle { round, hex } => { let _: u32 = round; let _: warmoot_rules::Hex = hex; }
        It::Friendly { realms, number } => { let _: [warmoot_rules::RealmId; 2] = realms; let _: u32 = number; }
    } }
    fn traits() where warmoot_api::tabletop::Bill: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Camp {
    fn literal(realm: warmoot_rules::RealmId, attached: usize, list: Option<warmoot_lists::List>, shown: bool, swapped: bool, ready: bool, spied: Option<warmoot_api::tabletop::Spied>) -> warmoot_api::tabletop::Camp { warmoot_api::tabletop::Camp { realm, attached, list, shown, swapped, ready, spied } }
    fn traits() where warmoot_api::tabletop::Camp: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Fixture {
    fn literal(bill: warmoot_api::tabletop::Bill, me: warmoot_mire::Side, camps: warmoot_mire::Both<warmoot_api::tabletop::Camp>, standing: Option<String>) -> warmoot_api::tabletop::Fixture { warmoot_api::tabletop::Fixture { bill, me, camps, standing } }
    fn traits() where warmoot_api::tabletop::Fixture: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Mire {
    fn literal(scene: warmoot_mire::Scene, me: Option<warmoot_mire::Side>, shields: Option<warmoot_mire::Both<warmoot_rules::Shield>>, report: Option<(warmoot_api::tabletop::Stakes, warmoot_rules::BattleReport)>) -> warmoot_api::tabletop::Mire { warmoot_api::tabletop::Mire { scene, me, shields, report } }
    fn traits() where warmoot_api::tabletop::Mire: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Saved {
    fn literal(id: String, name: String, standing: String, stakes: Option<warmoot_api::tabletop::Stakes>) -> warmoot_api::tabletop::Saved { warmoot_api::tabletop::Saved { id, name, standing, stakes } }
    fn traits() where warmoot_api::tabletop::Saved: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Sitting {
    fn field_mire(it: warmoot_api::tabletop::Sitting) -> warmoot_api::tabletop::Mire { it.mire }
    fn field_reads_postscripts(it: warmoot_api::tabletop::Sitting) -> bool { it.reads_postscripts }
    fn field_locked_out(it: warmoot_api::tabletop::Sitting) -> bool { it.locked_out }
    fn field_asks_release(it: warmoot_api::tabletop::Sitting) -> warmoot_mire::Both<bool> { it.asks_release }
    fn field_settled(it: warmoot_api::tabletop::Sitting) -> bool { it.settled }
    fn field_answers_at(it: warmoot_api::tabletop::Sitting) -> Option<String> { it.answers_at }
    fn field_realms(it: warmoot_api::tabletop::Sitting) -> Option<warmoot_mire::Both<warmoot_rules::RealmId>> { it.realms }
    fn traits() where warmoot_api::tabletop::Sitting: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(mire: warmoot_api::tabletop::Mire) -> warmoot_api::tabletop::Sitting { <warmoot_api::tabletop::Sitting>::new(mire) }
}

mod api_tabletop_Spied {
    fn variants(it: warmoot_api::tabletop::Spied) { use warmoot_api::tabletop::Spied as It; match it {
        It::Awaited => { const _: () = assert!(It::Awaited as i128 == 0); }
        It::Opened => { const _: () = assert!(It::Opened as i128 == 1); }
        It::Refused => { const _: () = assert!(It::Refused as i128 == 2); }
    } }
    fn traits() where warmoot_api::tabletop::Spied: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Stakes {
    fn literal(campaign: String, round: u32, hex: warmoot_rules::Hex) -> warmoot_api::tabletop::Stakes { warmoot_api::tabletop::Stakes { campaign, round, hex } }
    fn traits() where warmoot_api::tabletop::Stakes: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Step {
    fn variants(it: warmoot_api::tabletop::Step) { use warmoot_api::tabletop::Step as It; match it {
        It::Attach(field_0) => { let _: warmoot_lists::List = field_0; }
        It::Show => { }
        It::RefuseSpy => { }
        It::Ready => { }
    } }
    fn traits() where warmoot_api::tabletop::Step: Clone + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod api_tabletop_Venue {
    fn variants(it: warmoot_api::tabletop::Venue) { use warmoot_api::tabletop::Venue as It; match it {
        It::Here(field_0) => { let _: String = field_0; }
        It::Shared { campaign, bill } => { let _: String = campaign; let _: warmoot_api::tabletop::Bill = bill; }
    } }
    fn traits() where warmoot_api::tabletop::Venue: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod atlas_Area {
    fn literal(corner: warmoot_atlas::Spot, size: warmoot_atlas::Spot) -> warmoot_atlas::Area { warmoot_atlas::Area { corner, size } }
    fn traits() where warmoot_atlas::Area: Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_around(hexes: impl IntoIterator<Item = warmoot_rules::Hex>) -> warmoot_atlas::Area { <warmoot_atlas::Area>::around(hexes) }
    fn call_of(map: &warmoot_rules::Map) -> warmoot_atlas::Area { <warmoot_atlas::Area>::of(map) }
    fn call_grown(it: warmoot_atlas::Area, by: f32) -> warmoot_atlas::Area { <warmoot_atlas::Area>::grown(it, by) }
    fn call_holds(it: warmoot_atlas::Area, spot: warmoot_atlas::Spot) -> bool { <warmoot_atlas::Area>::holds(it, spot) }
    fn call_middle(it: warmoot_atlas::Area) -> warmoot_atlas::Spot { <warmoot_atlas::Area>::middle(it) }
}

mod atlas_Arms {
    fn traits() where warmoot_atlas::Arms: Clone + Copy + Default + Eq + From<warmoot_rules::Shield> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(shield: warmoot_rules::Shield, realm: warmoot_rules::RealmId) -> warmoot_atlas::Arms { <warmoot_atlas::Arms>::new(shield, realm) }
    fn call_of(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Option<warmoot_atlas::Arms> { <warmoot_atlas::Arms>::of(campaign, realm) }
    fn call_colour(it: warmoot_atlas::Arms) -> &'static str { <warmoot_atlas::Arms>::colour(it) }
    fn call_names(it: warmoot_atlas::Arms) -> [&'static str; 2] { <warmoot_atlas::Arms>::names(it) }
    fn call_art(it: warmoot_atlas::Arms) -> String { <warmoot_atlas::Arms>::art(it) }
}

mod atlas_Beat {
    fn literal(title: String, events: Vec<warmoot_rules::Event>, scene: warmoot_atlas::Scene) -> warmoot_atlas::Beat { warmoot_atlas::Beat { title, events, scene } }
    fn traits() where warmoot_atlas::Beat: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod atlas_Brush {
    fn variants(it: warmoot_atlas::Brush) { use warmoot_atlas::Brush as It; match it {
        It::Terrain(field_0) => { let _: warmoot_rules::Terrain = field_0; }
        It::River => { }
        It::NoRiver => { }
        It::Road => { }
        It::NoRoad => { }
        It::Bridge => { }
        It::Fort => { }
        It::Settlement(field_0) => { let _: warmoot_rules::Settlement = field_0; }
        It::Point(field_0) => { let _: warmoot_rules::Point = field_0; }
        It::Owner(field_0) => { let _: Option<warmoot_rules::RealmId> = field_0; }
    } }
    fn traits() where warmoot_atlas::Brush: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_press(it: warmoot_atlas::Brush, map: &mut warmoot_rules::Map, hex: warmoot_rules::Hex) -> Result<(), String> { <warmoot_atlas::Brush>::press(it, map, hex) }
    fn call_drag(it: warmoot_atlas::Brush, map: &mut warmoot_rules::Map, from: warmoot_rules::Hex, to: warmoot_rules::Hex) { <warmoot_atlas::Brush>::drag(it, map, from, to) }
}

mod atlas_FONTS {
    static IT: &[(&str, u16, &str, &[u8]); 4] = &warmoot_atlas::FONTS;
}

mod atlas_Imported {
    fn literal(map: warmoot_rules::Map, notes: Vec<String>) -> warmoot_atlas::Imported { warmoot_atlas::Imported { map, notes } }
    fn traits() where warmoot_atlas::Imported: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod atlas_Key {
    fn literal(label: String, art: String) -> warmoot_atlas::Key { warmoot_atlas::Key { label, art } }
    fn traits() where warmoot_atlas::Key: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod atlas_MAX_MAP_FILE {
    const IT: usize = warmoot_atlas::MAX_MAP_FILE;
}

mod atlas_Piece {
    fn literal(id: warmoot_atlas::PieceId, hex: warmoot_rules::Hex, spot: warmoot_atlas::Spot, art: String) -> warmoot_atlas::Piece { warmoot_atlas::Piece { id, hex, spot, art } }
    fn traits() where warmoot_atlas::Piece: Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod atlas_PieceId {
    fn variants(it: warmoot_atlas::PieceId) { use warmoot_atlas::PieceId as It; match it {
        It::Banner(field_0) => { let _: warmoot_rules::BannerId = field_0; }
        It::Scout(field_0, field_1) => { let _: warmoot_rules::RealmId = field_0; let _: u8 = field_1; }
        It::Battle(field_0) => { let _: warmoot_rules::Hex = field_0; }
    } }
    fn traits() where warmoot_atlas::PieceId: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod atlas_Scene {
    fn literal(map: warmoot_rules::Map, rulers: Vec<warmoot_rules::Ruler>, banners: Vec<warmoot_rules::Banner>, scouts: Vec<warmoot_rules::Scout>, spells: Vec<warmoot_rules::Enchantment>, battles: Vec<warmoot_rules::Hex>) -> warmoot_atlas::Scene { warmoot_atlas::Scene { map, rulers, banners, scouts, spells, battles } }
    fn traits() where warmoot_atlas::Scene: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_of(campaign: &warmoot_rules::Campaign) -> warmoot_atlas::Scene { <warmoot_atlas::Scene>::of(campaign) }
    fn call_bare(map: &warmoot_rules::Map, rulers: &[warmoot_rules::Ruler]) -> warmoot_atlas::Scene { <warmoot_atlas::Scene>::bare(map, rulers) }
    fn call_shield<'it>(it: &'it warmoot_atlas::Scene, realm: warmoot_rules::RealmId) -> warmoot_rules::Shield { <warmoot_atlas::Scene>::shield(it, realm) }
    fn call_arms<'it>(it: &'it warmoot_atlas::Scene, realm: warmoot_rules::RealmId) -> warmoot_atlas::Arms { <warmoot_atlas::Scene>::arms(it, realm) }
    fn call_name<'it>(it: &'it warmoot_atlas::Scene, realm: warmoot_rules::RealmId) -> String { <warmoot_atlas::Scene>::name(it, realm) }
}

mod atlas_Spot {
    fn literal(x: f32, y: f32) -> warmoot_atlas::Spot { warmoot_atlas::Spot { x, y } }
    fn traits() where warmoot_atlas::Spot: Clone + Copy + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::ops::Add<Output = warmoot_atlas::Spot> + std::ops::Mul<f32, Output = warmoot_atlas::Spot> + std::ops::Sub<Output = warmoot_atlas::Spot> + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_of(hex: warmoot_rules::Hex) -> warmoot_atlas::Spot { <warmoot_atlas::Spot>::of(hex) }
    fn call_length(it: warmoot_atlas::Spot) -> f32 { <warmoot_atlas::Spot>::length(it) }
    fn call_towards(it: warmoot_atlas::Spot, other: warmoot_atlas::Spot, share: f32) -> warmoot_atlas::Spot { <warmoot_atlas::Spot>::towards(it, other, share) }
    fn call_across(it: warmoot_atlas::Spot) -> warmoot_atlas::Spot { <warmoot_atlas::Spot>::across(it) }
}

mod atlas_Ties {
    fn traits() where warmoot_atlas::Ties: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_of(campaign: &warmoot_rules::Campaign) -> warmoot_atlas::Ties { <warmoot_atlas::Ties>::of(campaign) }
    fn call_follow<'it>(it: &'it mut warmoot_atlas::Ties, event: &warmoot_rules::Event) { <warmoot_atlas::Ties>::follow(it, event) }
    fn call_art<'it>(it: &'it warmoot_atlas::Ties, scene: &warmoot_atlas::Scene) -> String { <warmoot_atlas::Ties>::art(it, scene) }
}

mod atlas_Undo {
    fn field_now(it: warmoot_atlas::Undo<u8>) -> u8 { it.now }
    fn traits() where warmoot_atlas::Undo<u8>: Clone + Default + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new<T>(now: T) -> warmoot_atlas::Undo<T> where T: Clone + PartialEq { <warmoot_atlas::Undo<T>>::new(now) }
    fn call_keep<'it, T>(it: &'it mut warmoot_atlas::Undo<T>) where T: Clone + PartialEq { <warmoot_atlas::Undo<T>>::keep(it) }
    fn call_can_undo<'it, T>(it: &'it warmoot_atlas::Undo<T>) -> bool where T: Clone + PartialEq { <warmoot_atlas::Undo<T>>::can_undo(it) }
    fn call_can_redo<'it, T>(it: &'it warmoot_atlas::Undo<T>) -> bool where T: Clone + PartialEq { <warmoot_atlas::Undo<T>>::can_redo(it) }
    fn call_undo<'it, T>(it: &'it mut warmoot_atlas::Undo<T>) where T: Clone + PartialEq { <warmoot_atlas::Undo<T>>::undo(it) }
    fn call_redo<'it, T>(it: &'it mut warmoot_atlas::Undo<T>) where T: Clone + PartialEq { <warmoot_atlas::Undo<T>>::redo(it) }
}

mod atlas_beats {
    fn call_beats(before: &warmoot_rules::Campaign, events: &[warmoot_rules::Event]) -> Vec<warmoot_atlas::Beat> { warmoot_atlas::beats(before, events) }
}

mod atlas_book {
    fn call_book(saga: &warmoot_rules::gazette::Saga<'_>) -> String { warmoot_atlas::book(saga) }
}

mod atlas_broadsheet {
    fn call_broadsheet(gazette: &warmoot_rules::gazette::Gazette, campaign: &warmoot_rules::Campaign) -> String { warmoot_atlas::broadsheet(gazette, campaign) }
}

mod atlas_broadsheet_png {
    fn call_broadsheet_png(gazette: &warmoot_rules::gazette::Gazette, campaign: &warmoot_rules::Campaign) -> Result<Vec<u8>, String> { warmoot_atlas::broadsheet_png(gazette, campaign) }
}

mod atlas_colour {
    fn call_colour(tincture: warmoot_rules::Tincture) -> &'static str { warmoot_atlas::colour(tincture) }
}

mod atlas_corners {
    fn call_corners(hex: warmoot_rules::Hex) -> [warmoot_atlas::Spot; 6] { warmoot_atlas::corners(hex) }
}

mod atlas_from_text_mapper {
    fn call_from_text_mapper(text: &str, realms: u8) -> Result<warmoot_atlas::Imported, String> { warmoot_atlas::from_text_mapper(text, realms) }
}

mod atlas_hex_at {
    fn call_hex_at(map: &warmoot_rules::Map, spot: warmoot_atlas::Spot) -> Option<warmoot_rules::Hex> { warmoot_atlas::hex_at(map, spot) }
}

mod atlas_hex_outline {
    fn call_hex_outline(hexes: &std::collections::BTreeSet<warmoot_rules::Hex>) -> String { warmoot_atlas::hex_outline(hexes) }
}

mod atlas_holdings {
    fn call_holdings(scene: &warmoot_atlas::Scene) -> String { warmoot_atlas::holdings(scene) }
}

mod atlas_import_map {
    fn call_import_map(text: &str, asked: Option<u8>, usual: u8) -> Result<warmoot_atlas::Imported, String> { warmoot_atlas::import_map(text, asked, usual) }
}

mod atlas_legend {
    fn call_legend() -> Vec<warmoot_atlas::Key> { warmoot_atlas::legend() }
}

mod atlas_pieces {
    fn call_pieces(scene: &warmoot_atlas::Scene) -> Vec<warmoot_atlas::Piece> { warmoot_atlas::pieces(scene) }
}

mod atlas_poster {
    fn call_poster(campaign: &warmoot_rules::Campaign, title: &str) -> String { warmoot_atlas::poster(campaign, title) }
}

mod atlas_poster_png {
    fn call_poster_png(campaign: &warmoot_rules::Campaign, title: &str) -> Result<Vec<u8>, String> { warmoot_atlas::poster_png(campaign, title) }
}

mod atlas_raze {
    fn call_raze(map: &mut warmoot_rules::Map, hex: warmoot_rules::Hex) -> Result<(), String> { warmoot_atlas::raze(map, hex) }
}

mod atlas_resize {
    fn call_resize(map: &mut warmoot_rules::Map, columns: u8, rows: u8) { warmoot_atlas::resize(map, columns, rows) }
}

mod atlas_same_terrain {
    fn call_same_terrain(argument_0: &warmoot_rules::Map, argument_1: &warmoot_rules::Map) -> bool { warmoot_atlas::same_terrain(argument_0, argument_1) }
}

mod atlas_shield {
    fn call_shield(arms: warmoot_rules::Shield) -> String { warmoot_atlas::shield(arms) }
}

mod atlas_sprites {
    fn call_sprites() -> &'static str { warmoot_atlas::sprites() }
}

mod atlas_steps {
    fn call_steps(from: warmoot_rules::Hex, to: warmoot_rules::Hex) -> impl Iterator<Item = (warmoot_rules::Hex, warmoot_rules::Hex)> { warmoot_atlas::steps(from, to) }
}

mod atlas_terrain {
    fn call_terrain(map: &warmoot_rules::Map) -> String { warmoot_atlas::terrain(map) }
}

mod lists_ArmouryCheck {
    fn field_items(it: warmoot_lists::ArmouryCheck) -> Vec<warmoot_lists::MagicItem> { it.items }
    fn field_note(it: warmoot_lists::ArmouryCheck) -> Option<&'static str> { it.note }
    fn traits() where warmoot_lists::ArmouryCheck: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_problems<'it>(it: &'it warmoot_lists::ArmouryCheck) -> Vec<String> { <warmoot_lists::ArmouryCheck>::problems(it) }
}

mod lists_BadList {
    fn traits() where warmoot_lists::BadList: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod lists_Category {
    fn variants(it: warmoot_lists::Category) { use warmoot_lists::Category as It; match it {
        It::Characters => { const _: () = assert!(It::Characters as i128 == 0); }
        It::Core => { const _: () = assert!(It::Core as i128 == 1); }
        It::Special => { const _: () = assert!(It::Special as i128 == 2); }
        It::Rare => { const _: () = assert!(It::Rare as i128 == 3); }
        It::Mercenaries => { const _: () = assert!(It::Mercenaries as i128 == 4); }
        It::Allies => { const _: () = assert!(It::Allies as i128 == 5); }
        It::Other => { const _: () = assert!(It::Other as i128 == 6); }
    } }
    fn traits() where warmoot_lists::Category: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const LIMITED: [warmoot_lists::Category; 6] = warmoot_lists::Category::LIMITED;
    fn call_name(it: warmoot_lists::Category) -> &'static str { <warmoot_lists::Category>::name(it) }
}

mod lists_Check {
    fn literal(total: warmoot_lists::Points, allowed: u32, shares: Vec<warmoot_lists::Share>, problems: Vec<String>) -> warmoot_lists::Check { warmoot_lists::Check { total, allowed, shares, problems } }
    fn traits() where warmoot_lists::Check: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod lists_Composition {
    fn traits() where warmoot_lists::Composition: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const GRAND_ARMY: warmoot_lists::Composition = warmoot_lists::Composition::GRAND_ARMY;
    const ALL: &[warmoot_lists::Composition] = warmoot_lists::Composition::ALL;
    fn call_name(it: warmoot_lists::Composition) -> &'static str { <warmoot_lists::Composition>::name(it) }
    fn call_limits(it: warmoot_lists::Composition, points: u32, campaign: &[warmoot_rules::Limit]) -> Vec<warmoot_rules::Limit> { <warmoot_lists::Composition>::limits(it, points, campaign) }
}

mod lists_List {
    fn literal(name: String, faction: String, written_for: Option<u32>, units: Vec<warmoot_lists::Unit>, doubts: Vec<String>) -> warmoot_lists::List { warmoot_lists::List { name, faction, written_for, units, doubts } }
    fn traits() where warmoot_lists::List: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_check_armoury<'it>(it: &'it warmoot_lists::List, armoury: &[impl AsRef<str>]) -> warmoot_lists::ArmouryCheck { <warmoot_lists::List>::check_armoury(it, armoury) }
    fn call_check<'it>(it: &'it warmoot_lists::List, allowed: u32, limits: &[warmoot_rules::Limit]) -> warmoot_lists::Check { <warmoot_lists::List>::check(it, allowed, limits) }
    fn call_own_size<'it>(it: &'it warmoot_lists::List) -> u32 { <warmoot_lists::List>::own_size(it) }
    fn call_composition<'it>(it: &'it warmoot_lists::List) -> warmoot_lists::Composition { <warmoot_lists::List>::composition(it) }
    fn call_army<'it>(it: &'it warmoot_lists::List) -> &'it str { <warmoot_lists::List>::army(it) }
    fn call_set_composition<'it>(it: &'it mut warmoot_lists::List, composition: warmoot_lists::Composition) { <warmoot_lists::List>::set_composition(it, composition) }
    fn call_with_detachments_apart(it: warmoot_lists::List) -> warmoot_lists::List { <warmoot_lists::List>::with_detachments_apart(it) }
    fn call_total<'it>(it: &'it warmoot_lists::List) -> warmoot_lists::Points { <warmoot_lists::List>::total(it) }
    fn call_spent_on<'it>(it: &'it warmoot_lists::List, category: warmoot_lists::Category) -> warmoot_lists::Points { <warmoot_lists::List>::spent_on(it, category) }
    fn call_tidied(it: warmoot_lists::List) -> Result<warmoot_lists::List, warmoot_lists::BadList> { <warmoot_lists::List>::tidied(it) }
}

mod lists_MAX_FILE_BYTES {
    const IT: usize = warmoot_lists::MAX_FILE_BYTES;
}

mod lists_MagicItem {
    fn field_unit(it: warmoot_lists::MagicItem) -> usize { it.unit }
    fn field_bearer(it: warmoot_lists::MagicItem) -> String { it.bearer }
    fn field_name(it: warmoot_lists::MagicItem) -> String { it.name }
    fn field_count(it: warmoot_lists::MagicItem) -> u32 { it.count }
    fn field_supplied(it: warmoot_lists::MagicItem) -> u32 { it.supplied }
    fn field_armoury_name(it: warmoot_lists::MagicItem) -> Option<String> { it.armoury_name }
    fn traits() where warmoot_lists::MagicItem: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_is_in_armoury<'it>(it: &'it warmoot_lists::MagicItem) -> bool { <warmoot_lists::MagicItem>::is_in_armoury(it) }
}

mod lists_NOT_CHECKED {
    const IT: &str = warmoot_lists::NOT_CHECKED;
}

mod lists_Points {
    fn traits() where warmoot_lists::Points: Clone + Copy + Default + Eq + From<u32> + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::iter::Sum + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = &'static str> {}
    const ZERO: warmoot_lists::Points = warmoot_lists::Points::ZERO;
    fn call_rounded_up(it: warmoot_lists::Points) -> u32 { <warmoot_lists::Points>::rounded_up(it) }
    fn call_beyond(it: warmoot_lists::Points, other: warmoot_lists::Points) -> Option<warmoot_lists::Points> { <warmoot_lists::Points>::beyond(it, other) }
    fn call_in_words(it: warmoot_lists::Points) -> String { <warmoot_lists::Points>::in_words(it) }
    fn call_typed(text: &str) -> Option<warmoot_lists::Points> { <warmoot_lists::Points>::typed(text) }
    fn call_signed_whole(it: warmoot_lists::Points) -> Option<i32> { <warmoot_lists::Points>::signed_whole(it) }
}

mod lists_Role {
    fn variants(it: warmoot_lists::Role) { use warmoot_lists::Role as It; match it {
        It::Character => { const _: () = assert!(It::Character as i128 == 0); }
        It::General => { const _: () = assert!(It::General as i128 == 1); }
        It::BattleStandard => { const _: () = assert!(It::BattleStandard as i128 == 2); }
        It::Wizard => { const _: () = assert!(It::Wizard as i128 == 3); }
    } }
    fn traits() where warmoot_lists::Role: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_lists::Role) -> &'static str { <warmoot_lists::Role>::name(it) }
}

mod lists_Share {
    fn literal(limit: warmoot_rules::Limit, spent: warmoot_lists::Points) -> warmoot_lists::Share { warmoot_lists::Share { limit, spent } }
    fn traits() where warmoot_lists::Share: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_miss<'it>(it: &'it warmoot_lists::Share) -> Option<String> { <warmoot_lists::Share>::miss(it) }
    fn call_bound<'it>(it: &'it warmoot_lists::Share) -> String { <warmoot_lists::Share>::bound(it) }
}

mod lists_Unit {
    fn literal(name: String, category: warmoot_lists::Category, points: warmoot_lists::Points, models: u32, roles: std::collections::BTreeSet<warmoot_lists::Role>, gear: Vec<String>, items: Vec<String>) -> warmoot_lists::Unit { warmoot_lists::Unit { name, category, points, models, roles, gear, items } }
    fn traits() where warmoot_lists::Unit: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(name: impl Into<String>, category: warmoot_lists::Category, points: warmoot_lists::Points) -> warmoot_lists::Unit { <warmoot_lists::Unit>::new(name, category, points) }
}

mod lists_read {
    fn call_read(bytes: &[u8]) -> Result<warmoot_lists::List, warmoot_lists::BadList> { warmoot_lists::read(bytes) }
}

mod lists_typed_size {
    fn call_typed_size(text: &str) -> Result<u32, warmoot_lists::BadList> { warmoot_lists::typed_size(text) }
}

mod mire_Army {
    fn literal(player: String, list: warmoot_lists::List) -> warmoot_mire::Army { warmoot_mire::Army { player, list } }
    fn traits() where warmoot_mire::Army: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Battle {
    fn field_players(it: warmoot_mire::Battle) -> warmoot_mire::Both<String> { it.players }
    fn field_units(it: warmoot_mire::Battle) -> Vec<warmoot_mire::Unit> { it.units }
    fn field_round(it: warmoot_mire::Battle) -> u8 { it.round }
    fn field_rounds(it: warmoot_mire::Battle) -> u8 { it.rounds }
    fn field_phase(it: warmoot_mire::Battle) -> warmoot_mire::Phase { it.phase }
    fn field_initiative(it: warmoot_mire::Battle) -> warmoot_mire::Side { it.initiative }
    fn field_turn(it: warmoot_mire::Battle) -> warmoot_mire::Side { it.turn }
    fn field_first_out(it: warmoot_mire::Battle) -> Option<warmoot_mire::Side> { it.first_out }
    fn field_active(it: warmoot_mire::Battle) -> Option<warmoot_mire::UnitId> { it.active }
    fn field_combat(it: warmoot_mire::Battle) -> Option<warmoot_mire::Combat> { it.combat }
    fn traits() where warmoot_mire::Battle: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_brief<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> Option<warmoot_mire::Brief> { <warmoot_mire::Battle>::brief(it, id) }
    fn call_targets<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> impl Iterator<Item = &'it warmoot_mire::Unit> { <warmoot_mire::Battle>::targets(it, id) }
    fn call_foes<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> impl Iterator<Item = warmoot_mire::UnitId> { <warmoot_mire::Battle>::foes(it, id) }
    fn call_is_engaged<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> bool { <warmoot_mire::Battle>::is_engaged(it, id) }
    fn call_fights<'it>(it: &'it warmoot_mire::Battle) -> std::collections::BTreeSet<std::collections::BTreeSet<warmoot_mire::UnitId>> { <warmoot_mire::Battle>::fights(it) }
    fn call_legal_orders<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> &'static [warmoot_mire::Order] { <warmoot_mire::Battle>::legal_orders(it, id) }
    fn call_completed<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side, orders: &warmoot_mire::Orders) -> warmoot_mire::Orders { <warmoot_mire::Battle>::completed(it, side, orders) }
    fn call_check_orders<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side, orders: &warmoot_mire::Orders) -> Result<(), warmoot_mire::Refusal> { <warmoot_mire::Battle>::check_orders(it, side, orders) }
    fn call_revealed<'it>(it: &'it warmoot_mire::Battle, orders: &warmoot_mire::Both<warmoot_mire::Orders>) -> Result<(warmoot_mire::Battle, Vec<warmoot_mire::Line>), warmoot_mire::Refusal> { <warmoot_mire::Battle>::revealed(it, orders) }
    fn call_score<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side) -> warmoot_mire::Score { <warmoot_mire::Battle>::score(it, side) }
    fn call_scoring<'it>(it: &'it warmoot_mire::Battle) -> warmoot_mire::Scoring { <warmoot_mire::Battle>::scoring(it) }
    fn call_characters<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side) -> impl Iterator<Item = &'it warmoot_mire::Unit> { <warmoot_mire::Battle>::characters(it, side) }
    fn call_lacks_general<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side) -> bool { <warmoot_mire::Battle>::lacks_general(it, side) }
    fn call_general_fell<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side) -> bool { <warmoot_mire::Battle>::general_fell(it, side) }
    fn call_new(armies: &warmoot_mire::Both<warmoot_mire::Army>) -> warmoot_mire::Battle { <warmoot_mire::Battle>::new(armies) }
    fn call_unit<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> Option<&'it warmoot_mire::Unit> { <warmoot_mire::Battle>::unit(it, id) }
    fn call_name<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> &'it str { <warmoot_mire::Battle>::name(it, id) }
    fn call_names<'it>(it: &'it warmoot_mire::Battle, ids: impl IntoIterator<Item = warmoot_mire::UnitId>) -> String { <warmoot_mire::Battle>::names(it, ids) }
    fn call_bodies<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side) -> impl Iterator<Item = &'it warmoot_mire::Unit> { <warmoot_mire::Battle>::bodies(it, side) }
    fn call_party<'it>(it: &'it warmoot_mire::Battle, id: warmoot_mire::UnitId) -> impl Iterator<Item = &'it warmoot_mire::Unit> { <warmoot_mire::Battle>::party(it, id) }
    fn call_is_over<'it>(it: &'it warmoot_mire::Battle) -> bool { <warmoot_mire::Battle>::is_over(it) }
    fn call_title<'it>(it: &'it warmoot_mire::Battle) -> String { <warmoot_mire::Battle>::title(it) }
    fn call_may_rally<'it>(it: &'it warmoot_mire::Battle, side: warmoot_mire::Side) -> impl Iterator<Item = &'it warmoot_mire::Unit> { <warmoot_mire::Battle>::may_rally(it, side) }
    fn call_after<'it>(it: &'it warmoot_mire::Battle, by: warmoot_mire::Side, play: &warmoot_mire::Move) -> Result<(warmoot_mire::Battle, Vec<warmoot_mire::Line>), warmoot_mire::Refusal> { <warmoot_mire::Battle>::after(it, by, play) }
}

mod mire_Both {
    fn literal(field_0: [u8; 2]) -> warmoot_mire::Both<u8> { warmoot_mire::Both(field_0) }
    fn traits() where warmoot_mire::Both<u8>: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::ops::Index<warmoot_mire::Side, Output = u8> + std::ops::IndexMut<warmoot_mire::Side> + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_of<T>(each: impl FnMut(warmoot_mire::Side) -> T) -> warmoot_mire::Both<T> { <warmoot_mire::Both<T>>::of(each) }
    fn call_zip<T>(it: warmoot_mire::Both<Option<T>>) -> Option<warmoot_mire::Both<T>> { <warmoot_mire::Both<Option<T>>>::zip(it) }
}

mod mire_Bout {
    fn traits() where warmoot_mire::Bout: Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_fold<'a>(armies: &warmoot_mire::Both<warmoot_mire::Army>, missives: impl IntoIterator<Item = (warmoot_mire::Side, &'a [u8])>) -> warmoot_mire::Bout { <warmoot_mire::Bout>::fold(armies, missives) }
    fn call_is_locked_out<'it>(it: &'it warmoot_mire::Bout, side: warmoot_mire::Side, secret: &warmoot_mire::Secret, kept: &[warmoot_mire::Orders]) -> bool { <warmoot_mire::Bout>::is_locked_out(it, side, secret, kept) }
    fn call_asks_release<'it>(it: &'it warmoot_mire::Bout, side: warmoot_mire::Side) -> bool { <warmoot_mire::Bout>::asks_release(it, side) }
    fn call_battle<'it>(it: &'it warmoot_mire::Bout) -> &'it warmoot_mire::Battle { <warmoot_mire::Bout>::battle(it) }
    fn call_scene<'it>(it: &'it warmoot_mire::Bout) -> warmoot_mire::Scene { <warmoot_mire::Bout>::scene(it) }
    fn call_write<'it>(it: &'it warmoot_mire::Bout, side: warmoot_mire::Side, secret: &warmoot_mire::Secret, intent: &warmoot_mire::Intent) -> Result<Vec<u8>, warmoot_mire::Refusal> { <warmoot_mire::Bout>::write(it, side, secret, intent) }
    fn call_write_postscript<'it>(it: &'it warmoot_mire::Bout, side: warmoot_mire::Side, postscript: warmoot_mire::Postscript) -> Result<Vec<u8>, warmoot_mire::Refusal> { <warmoot_mire::Bout>::write_postscript(it, side, postscript) }
    fn call_duty<'it>(it: &'it warmoot_mire::Bout, side: warmoot_mire::Side, secret: &warmoot_mire::Secret, kept: &[warmoot_mire::Orders]) -> Option<Vec<u8>> { <warmoot_mire::Bout>::duty(it, side, secret, kept) }
}

mod mire_Brief {
    fn literal(task: warmoot_mire::Task, may_cast: bool, steps: Vec<String>, forbidden: Option<&'static str>) -> warmoot_mire::Brief { warmoot_mire::Brief { task, may_cast, steps, forbidden } }
    fn traits() where warmoot_mire::Brief: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Change {
    fn variants(it: warmoot_mire::Change) { use warmoot_mire::Change as It; match it {
        It::Status(field_0, field_1) => { let _: warmoot_mire::UnitId = field_0; let _: warmoot_mire::Status = field_1; }
        It::Engage(field_0, field_1) => { let _: warmoot_mire::UnitId = field_0; let _: warmoot_mire::UnitId = field_1; }
        It::Disengage(field_0, field_1) => { let _: warmoot_mire::UnitId = field_0; let _: warmoot_mire::UnitId = field_1; }
        It::Join { character, unit } => { let _: warmoot_mire::UnitId = character; let _: warmoot_mire::UnitId = unit; }
        It::Leave(field_0) => { let _: warmoot_mire::UnitId = field_0; }
        It::Battered(field_0, field_1) => { let _: warmoot_mire::UnitId = field_0; let _: bool = field_1; }
        It::General(field_0) => { let _: warmoot_mire::UnitId = field_0; }
    } }
    fn traits() where warmoot_mire::Change: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Charge {
    fn literal(fled: std::collections::BTreeSet<warmoot_mire::UnitId>, reached: std::collections::BTreeSet<warmoot_mire::UnitId>, defer: bool) -> warmoot_mire::Charge { warmoot_mire::Charge { fled, reached, defer } }
    fn traits() where warmoot_mire::Charge: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Coin {
    fn literal(about: String, winner: Option<warmoot_mire::Side>) -> warmoot_mire::Coin { warmoot_mire::Coin { about, winner } }
    fn traits() where warmoot_mire::Coin: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Combat {
    fn literal(triggered_by: warmoot_mire::Side, fighting: std::collections::BTreeSet<warmoot_mire::UnitId>, charging: std::collections::BTreeSet<warmoot_mire::UnitId>, resting: std::collections::BTreeSet<warmoot_mire::UnitId>) -> warmoot_mire::Combat { warmoot_mire::Combat { triggered_by, fighting, charging, resting } }
    fn traits() where warmoot_mire::Combat: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Ending {
    fn variants(it: warmoot_mire::Ending) { use warmoot_mire::Ending as It; match it {
        It::OnPoints => { }
        It::WipedOut(field_0) => { let _: warmoot_mire::Side = field_0; }
        It::Conceded(field_0) => { let _: warmoot_mire::Side = field_0; }
    } }
    fn traits() where warmoot_mire::Ending: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_FIGHT_CAP {
    const IT: u8 = warmoot_mire::FIGHT_CAP;
}

mod mire_Fate {
    fn variants(it: warmoot_mire::Fate) { use warmoot_mire::Fate as It; match it {
        It::Holds => { const _: () = assert!(It::Holds as i128 == 0); }
        It::Parts => { const _: () = assert!(It::Parts as i128 == 1); }
        It::Flees => { const _: () = assert!(It::Flees as i128 == 2); }
        It::Destroyed => { const _: () = assert!(It::Destroyed as i128 == 3); }
    } }
    fn traits() where warmoot_mire::Fate: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_mire::Fate; 4] = warmoot_mire::Fate::ALL;
    fn call_name(it: warmoot_mire::Fate) -> &'static str { <warmoot_mire::Fate>::name(it) }
}

mod mire_Intent {
    fn variants(it: warmoot_mire::Intent) { use warmoot_mire::Intent as It; match it {
        It::Move(field_0) => { let _: warmoot_mire::Move = field_0; }
        It::Seal(field_0, field_1) => { let _: warmoot_mire::Side = field_0; let _: warmoot_mire::Orders = field_1; }
        It::AskUndo => { }
        It::AnswerUndo(field_0) => { let _: bool = field_0; }
        It::FlipCoin(field_0) => { let _: String = field_0; }
    } }
    fn traits() where warmoot_mire::Intent: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Line {
    fn literal(round: u8, by: Option<warmoot_mire::Side>, ruling: Option<String>, text: String, undone: bool) -> warmoot_mire::Line { warmoot_mire::Line { round, by, ruling, text, undone } }
    fn traits() where warmoot_mire::Line: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_MAX_ROUNDS {
    const IT: u8 = warmoot_mire::MAX_ROUNDS;
}

mod mire_Move {
    fn variants(it: warmoot_mire::Move) { use warmoot_mire::Move as It; match it {
        It::Begin { first, rounds } => { let _: warmoot_mire::Side = first; let _: u8 = rounds; }
        It::Strategy(field_0, field_1) => { let _: warmoot_mire::Side = field_0; let _: warmoot_mire::Strategy = field_1; }
        It::Choose(field_0) => { let _: warmoot_mire::UnitId = field_0; }
        It::Execute(field_0) => { let _: warmoot_mire::UnitId = field_0; }
        It::Charge(field_0, field_1) => { let _: warmoot_mire::UnitId = field_0; let _: warmoot_mire::Charge = field_1; }
        It::Resolve(field_0) => { let _: std::collections::BTreeMap<warmoot_mire::UnitId, warmoot_mire::Fate> = field_0; }
        It::Change(field_0) => { let _: warmoot_mire::Change = field_0; }
        It::CallTime => { }
        It::Concede(field_0) => { let _: warmoot_mire::Side = field_0; }
        It::Adjust(field_0, field_1) => { let _: warmoot_mire::Side = field_0; let _: i32 = field_1; }
    } }
    fn traits() where warmoot_mire::Move: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Order {
    fn variants(it: warmoot_mire::Order) { use warmoot_mire::Order as It; match it {
        It::Manoeuvre => { const _: () = assert!(It::Manoeuvre as i128 == 0); }
        It::March => { const _: () = assert!(It::March as i128 == 1); }
        It::Charge => { const _: () = assert!(It::Charge as i128 == 2); }
        It::Fight => { const _: () = assert!(It::Fight as i128 == 3); }
    } }
    fn traits() where warmoot_mire::Order: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_mire::Order) -> &'static str { <warmoot_mire::Order>::name(it) }
}

mod mire_Orders {
    fn alias(it: warmoot_mire::Orders) -> std::collections::BTreeMap<warmoot_mire::UnitId, warmoot_mire::Order> { it }
}

mod mire_Phase {
    fn variants(it: warmoot_mire::Phase) { use warmoot_mire::Phase as It; match it {
        It::Deploying => { }
        It::Strategy => { }
        It::Issuing => { }
        It::Executing => { }
        It::Over(field_0) => { let _: warmoot_mire::Ending = field_0; }
    } }
    fn traits() where warmoot_mire::Phase: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Postscript {
    fn variants(it: warmoot_mire::Postscript) { use warmoot_mire::Postscript as It; match it {
        It::BattleStandard(field_0, field_1) => { let _: warmoot_mire::Side = field_0; let _: Option<warmoot_mire::UnitId> = field_1; }
        It::Scoring(field_0) => { let _: warmoot_mire::Scoring = field_0; }
        It::Concede(field_0) => { let _: warmoot_mire::Side = field_0; }
        It::AskRelease => { }
        It::Release => { }
        _ => {}
    } }
    fn traits() where warmoot_mire::Postscript: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_ROUNDS {
    const IT: u8 = warmoot_mire::ROUNDS;
}

mod mire_Refusal {
    fn traits() where warmoot_mire::Refusal: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Scene {
    fn literal(battle: warmoot_mire::Battle, log: Vec<warmoot_mire::Line>, sealed: warmoot_mire::Both<bool>, last_step: Option<String>, undo_asked_by: Option<warmoot_mire::Side>, coins: Vec<warmoot_mire::Coin>, warnings: Vec<String>) -> warmoot_mire::Scene { warmoot_mire::Scene { battle, log, sealed, last_step, undo_asked_by, coins, warnings } }
    fn traits() where warmoot_mire::Scene: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Score {
    fn literal(lines: Vec<(String, u32)>, adjustment: i32, total: u32) -> warmoot_mire::Score { warmoot_mire::Score { lines, adjustment, total } }
    fn traits() where warmoot_mire::Score: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Scoring {
    fn variants(it: warmoot_mire::Scoring) { use warmoot_mire::Scoring as It; match it {
        It::FirstPrinting => { }
        It::Errata => { }
        _ => {}
    } }
    fn traits() where warmoot_mire::Scoring: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: &[warmoot_mire::Scoring] = warmoot_mire::Scoring::ALL;
    fn call_name(it: warmoot_mire::Scoring) -> &'static str { <warmoot_mire::Scoring>::name(it) }
    fn call_threshold(it: warmoot_mire::Scoring) -> &'static str { <warmoot_mire::Scoring>::threshold(it) }
}

mod mire_Secret {
    fn literal(field_0: [u8; 32]) -> warmoot_mire::Secret { warmoot_mire::Secret(field_0) }
    fn traits() where warmoot_mire::Secret: Clone + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Side {
    fn variants(it: warmoot_mire::Side) { use warmoot_mire::Side as It; match it {
        It::Left => { const _: () = assert!(It::Left as i128 == 0); }
        It::Right => { const _: () = assert!(It::Right as i128 == 1); }
    } }
    fn traits() where warmoot_mire::Both<u8>: std::ops::Index<warmoot_mire::Side, Output = u8> + std::ops::IndexMut<warmoot_mire::Side>, warmoot_mire::Side: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const BOTH: [warmoot_mire::Side; 2] = warmoot_mire::Side::BOTH;
    fn call_other(it: warmoot_mire::Side) -> warmoot_mire::Side { <warmoot_mire::Side>::other(it) }
}

mod mire_Status {
    fn variants(it: warmoot_mire::Status) { use warmoot_mire::Status as It; match it {
        It::Steady => { const _: () = assert!(It::Steady as i128 == 0); }
        It::Fleeing => { const _: () = assert!(It::Fleeing as i128 == 1); }
        It::Reserve => { const _: () = assert!(It::Reserve as i128 == 2); }
        It::Fled => { const _: () = assert!(It::Fled as i128 == 3); }
        It::Destroyed => { const _: () = assert!(It::Destroyed as i128 == 4); }
    } }
    fn traits() where warmoot_mire::Status: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_mire::Status; 5] = warmoot_mire::Status::ALL;
    fn call_name(it: warmoot_mire::Status) -> &'static str { <warmoot_mire::Status>::name(it) }
    fn call_is_lost(it: warmoot_mire::Status) -> bool { <warmoot_mire::Status>::is_lost(it) }
}

mod mire_Strategy {
    fn variants(it: warmoot_mire::Strategy) { use warmoot_mire::Strategy as It; match it {
        It::Rally { unit, passed } => { let _: warmoot_mire::UnitId = unit; let _: bool = passed; }
        It::Act(field_0) => { let _: String = field_0; }
        It::Done => { }
    } }
    fn traits() where warmoot_mire::Strategy: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Task {
    fn variants(it: warmoot_mire::Task) { use warmoot_mire::Task as It; match it {
        It::Obey(field_0) => { let _: warmoot_mire::Order = field_0; }
        It::Reform => { }
    } }
    fn traits() where warmoot_mire::Task: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_mire::Task) -> &'static str { <warmoot_mire::Task>::name(it) }
}

mod mire_ThisRound {
    fn literal(order: Option<warmoot_mire::Order>, acted: bool, rallied: Option<bool>, charged: bool, triggered: bool, fights: u8) -> warmoot_mire::ThisRound { warmoot_mire::ThisRound { order, acted, rallied, charged, triggered, fights } }
    fn traits() where warmoot_mire::ThisRound: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod mire_Unit {
    fn literal(id: warmoot_mire::UnitId, side: warmoot_mire::Side, name: String, points: u32, roles: std::collections::BTreeSet<warmoot_lists::Role>, status: warmoot_mire::Status, joined: Option<warmoot_mire::UnitId>, battered: bool, now: warmoot_mire::ThisRound) -> warmoot_mire::Unit { warmoot_mire::Unit { id, side, name, points, roles, status, joined, battered, now } }
    fn traits() where warmoot_mire::Unit: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_body<'it>(it: &'it warmoot_mire::Unit) -> warmoot_mire::UnitId { <warmoot_mire::Unit>::body(it) }
    fn call_is<'it>(it: &'it warmoot_mire::Unit, role: warmoot_lists::Role) -> bool { <warmoot_mire::Unit>::is(it, role) }
}

mod mire_UnitId {
    fn literal(field_0: u16) -> warmoot_mire::UnitId { warmoot_mire::UnitId(field_0) }
    fn traits() where warmoot_mire::UnitId: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod node_Berth {
    fn field_network(it: warmoot_node::Berth) -> warmoot_api::Network { it.network }
    fn field_own_relay(it: warmoot_node::Berth) -> Option<iroh::RelayUrl> { it.own_relay }
    fn field_key(it: warmoot_node::Berth) -> iroh::SecretKey { it.key }
    fn field_port(it: warmoot_node::Berth) -> u16 { it.port }
    fn field_alpns(it: warmoot_node::Berth) -> Vec<Vec<u8>> { it.alpns }
    fn traits() where warmoot_node::Berth: Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod node_Clock {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_node::Clock for Least {
        fn now(self: &Self) -> u64 { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_node::Clock for Most {
        fn now(self: &Self) -> u64 { unimplemented!() }
    }
}

mod node_Core {
    fn traits() where warmoot_node::Core: Clone + Send + Sync + Unpin {}
    fn call_open(platform: &warmoot_node::Platform, reach: Option<warmoot_api::Reach>) -> Result<warmoot_node::Core, warmoot_api::Refusal> { <warmoot_node::Core>::open(platform, reach) }
    fn call_answer<'it>(it: &'it warmoot_node::Core, request: warmoot_api::Request) -> Result<warmoot_api::Reply, warmoot_api::Refusal> { <warmoot_node::Core>::answer(it, request) }
    fn call_ask<'it, Q>(it: &'it warmoot_node::Core, query: Q) -> Result<<Q as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> where Q: warmoot_api::query::Query { <warmoot_node::Core>::ask(it, query) }
    fn call_changes<'it>(it: &'it warmoot_node::Core) -> tokio::sync::watch::Receiver<u64> { <warmoot_node::Core>::changes(it) }
    fn call_changes_since<'it>(it: &'it warmoot_node::Core, seen: u64) -> warmoot_api::Changes { <warmoot_node::Core>::changes_since(it, seen) }
    fn call_writable<'it>(it: &'it warmoot_node::Core) -> Result<(), warmoot_api::Refusal> { <warmoot_node::Core>::writable(it) }
    fn call_warnings<'it>(it: &'it warmoot_node::Core) -> Vec<String> { <warmoot_node::Core>::warnings(it) }
    fn call_set_host_fault<'it>(it: &'it warmoot_node::Core, fault: Option<String>) { <warmoot_node::Core>::set_host_fault(it, fault) }
    fn call_invitation_in(text: &str) -> Option<String> { <warmoot_node::Core>::invitation_in(text) }
    fn call_check_schedule(schedule: &warmoot_api::Schedule) -> Result<(), warmoot_api::Refusal> { <warmoot_node::Core>::check_schedule(schedule) }
    fn call_verify(parcel: &warmoot_api::Parcel) -> Result<warmoot_api::Audit, warmoot_api::Refusal> { <warmoot_node::Core>::verify(parcel) }
    fn call_run<'it>(it: &'it warmoot_node::Core) -> impl Future<Output = Result<(), warmoot_api::Refusal>> + Send { <warmoot_node::Core>::run(it) }
    fn call_lend_relay<'it>(it: &'it warmoot_node::Core, url: &str) -> Result<(), warmoot_api::Refusal> { <warmoot_node::Core>::lend_relay(it, url) }
    fn call_reconnect<'it>(it: &'it warmoot_node::Core) { <warmoot_node::Core>::reconnect(it) }
    fn call_close<'it>(it: &'it warmoot_node::Core) -> impl Future<Output = ()> + Send { <warmoot_node::Core>::close(it) }
}

mod node_Desk {
    fn traits() where warmoot_node::Desk: Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_open(home: &std::path::Path, reach: impl Into<Option<warmoot_api::Reach>>) -> Result<warmoot_node::Desk, warmoot_node::Error> { <warmoot_node::Desk>::open(home, reach) }
    fn call_open_telling(home: &std::path::Path, reach: impl Into<Option<warmoot_api::Reach>>, on_wait: fn()) -> Result<warmoot_node::Desk, warmoot_node::Error> { <warmoot_node::Desk>::open_telling(home, reach, on_wait) }
    fn call_node<'it>(it: &'it warmoot_node::Desk) -> Option<&'it warmoot_node::Node> { <warmoot_node::Desk>::node(it) }
    fn call_call<'it>(it: &'it warmoot_node::Desk, request: warmoot_api::Request) -> Result<warmoot_api::Reply, warmoot_node::Error> { <warmoot_node::Desk>::call(it, request) }
    fn call_answer<'it>(it: &'it warmoot_node::Desk, request: warmoot_api::Request) -> Result<warmoot_api::Reply, warmoot_api::Refusal> { <warmoot_node::Desk>::answer(it, request) }
    fn call_ask<'it, Q>(it: &'it warmoot_node::Desk, query: Q) -> Result<<Q as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> where Q: warmoot_api::query::Query { <warmoot_node::Desk>::ask(it, query) }
}

mod node_Error {
    fn variants(it: warmoot_node::Error) { use warmoot_node::Error as It; match it {
        It::Refused(field_0) => { let _: String = field_0; }
        It::File { action, path, cause } => { let _: &'static str = action; let _: std::path::PathBuf = path; let _: std::io::Error = cause; }
        It::Busy(field_0) => { let _: std::path::PathBuf = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_api::Refusal: From<warmoot_node::Error>, warmoot_node::Error: From<warmoot_api::Refusal> + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display {}
}

mod node_MemoryStore {
    fn traits() where warmoot_node::MemoryStore: Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_node::Store {}
    fn call_holding(contents: std::collections::BTreeMap<String, Vec<u8>>) -> warmoot_node::MemoryStore { <warmoot_node::MemoryStore>::holding(contents) }
    fn call_contents<'it>(it: &'it warmoot_node::MemoryStore) -> std::collections::BTreeMap<String, Vec<u8>> { <warmoot_node::MemoryStore>::contents(it) }
}

mod node_Node {
    fn traits() where warmoot_node::Node: Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_open(home: &std::path::Path, reach: impl Into<Option<warmoot_api::Reach>>) -> Result<warmoot_node::Node, warmoot_node::Error> { <warmoot_node::Node>::open(home, reach) }
    fn call_call<'it>(it: &'it warmoot_node::Node, request: warmoot_api::Request) -> Result<warmoot_api::Reply, warmoot_node::Error> { <warmoot_node::Node>::call(it, request) }
    fn call_answer<'it>(it: &'it warmoot_node::Node, request: warmoot_api::Request) -> Result<warmoot_api::Reply, warmoot_api::Refusal> { <warmoot_node::Node>::answer(it, request) }
    fn call_ask<'it, Q>(it: &'it warmoot_node::Node, query: Q) -> Result<<Q as warmoot_api::query::Query>::Reply, warmoot_api::Refusal> where Q: warmoot_api::query::Query { <warmoot_node::Node>::ask(it, query) }
    fn call_changes<'it>(it: &'it warmoot_node::Node) -> tokio::sync::watch::Receiver<u64> { <warmoot_node::Node>::changes(it) }
    fn call_changes_since<'it>(it: &'it warmoot_node::Node, seen: u64) -> warmoot_api::Changes { <warmoot_node::Node>::changes_since(it, seen) }
    fn call_writable<'it>(it: &'it warmoot_node::Node) -> Result<(), warmoot_node::Error> { <warmoot_node::Node>::writable(it) }
    fn call_warnings<'it>(it: &'it warmoot_node::Node) -> Vec<String> { <warmoot_node::Node>::warnings(it) }
    fn call_invitation_in(text: &str) -> Option<String> { <warmoot_node::Node>::invitation_in(text) }
    fn call_run<'it>(it: &'it warmoot_node::Node) -> impl Future<Output = Result<(), warmoot_node::Error>> + Send { <warmoot_node::Node>::run(it) }
    fn call_close<'it>(it: &'it warmoot_node::Node) -> impl Future<Output = ()> + Send { <warmoot_node::Node>::close(it) }
}

mod node_Platform {
    fn field_store(it: warmoot_node::Platform) -> std::sync::Arc<(dyn warmoot_node::Store)> { it.store }
    fn field_clock(it: warmoot_node::Platform) -> std::sync::Arc<(dyn warmoot_node::Clock)> { it.clock }
    fn field_transport(it: warmoot_node::Platform) -> std::sync::Arc<(dyn warmoot_node::Transport)> { it.transport }
    fn traits() where warmoot_node::Platform: Clone + Send + Sync + Unpin {}
    fn call_new(store: std::sync::Arc<(dyn warmoot_node::Store)>, clock: std::sync::Arc<(dyn warmoot_node::Clock)>, transport: std::sync::Arc<(dyn warmoot_node::Transport)>) -> warmoot_node::Platform { <warmoot_node::Platform>::new(store, clock, transport) }
}

mod node_Reach {
    use warmoot_node::Reach;
}

mod node_Sockets {
    fn traits() where warmoot_node::Sockets: Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_node::Transport {}
}

mod node_Store {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_node::Store for Least {
        fn read(self: &Self, name: &str) -> std::io::Result<Option<Vec<u8>>> { unimplemented!() }
        fn list(self: &Self, folder: &str) -> std::io::Result<Vec<String>> { unimplemented!() }
        fn replace(self: &Self, name: &str, bytes: &[u8]) -> std::io::Result<()> { unimplemented!() }
        fn append(self: &Self, name: &str, at: usize, bytes: &[u8]) -> std::io::Result<()> { unimplemented!() }
        fn rename(self: &Self, from: &str, to: &str) -> std::io::Result<()> { unimplemented!() }
        fn remove(self: &Self, name: &str) -> std::io::Result<()> { unimplemented!() }
        fn flush(self: &Self, name: &str) -> std::io::Result<()> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_node::Store for Most {
        fn read(self: &Self, name: &str) -> std::io::Result<Option<Vec<u8>>> { unimplemented!() }
        fn list(self: &Self, folder: &str) -> std::io::Result<Vec<String>> { unimplemented!() }
        fn replace(self: &Self, name: &str, bytes: &[u8]) -> std::io::Result<()> { unimplemented!() }
        fn append(self: &Self, name: &str, at: usize, bytes: &[u8]) -> std::io::Result<()> { unimplemented!() }
        fn rename(self: &Self, from: &str, to: &str) -> std::io::Result<()> { unimplemented!() }
        fn remove(self: &Self, name: &str) -> std::io::Result<()> { unimplemented!() }
        fn flush(self: &Self, name: &str) -> std::io::Result<()> { unimplemented!() }
        fn settled(self: &Self) -> n0_future::boxed::BoxFuture<std::io::Result<()>> { unimplemented!() }
        fn forbids(self: &Self, _folder: &str) -> Option<std::io::Error> { unimplemented!() }
        fn place(self: &Self, name: &str) -> std::path::PathBuf { unimplemented!() }
        fn birthmark(self: &Self, _name: &str) -> Option<String> { unimplemented!() }
    }
}

mod node_SystemClock {
    fn traits() where warmoot_node::SystemClock: Default + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + warmoot_node::Clock {}
}

mod node_Transport {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_node::Transport for Least {
        fn open(self: &Self, berth: warmoot_node::Berth) -> n0_future::boxed::BoxFuture<Result<iroh::endpoint::Endpoint, warmoot_api::Refusal>> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_node::Transport for Most {
        fn open(self: &Self, berth: warmoot_node::Berth) -> n0_future::boxed::BoxFuture<Result<iroh::endpoint::Endpoint, warmoot_api::Refusal>> { unimplemented!() }
        fn ports(self: &Self, _endpoint: &iroh::endpoint::Endpoint) -> Vec<u16> { unimplemented!() }
    }
}

mod node_default_home {
    fn call_default_home() -> Result<std::path::PathBuf, warmoot_node::Error> { warmoot_node::default_home() }
}

mod node_keep_log {
    fn call_keep_log(home: &std::path::Path) { warmoot_node::keep_log(home) }
}

mod node_read_list {
    fn call_read_list(file: &std::path::Path) -> Result<warmoot_lists::List, warmoot_node::Error> { warmoot_node::read_list(file) }
}

mod node_verify {
    fn call_verify(file: &std::path::Path) -> Result<warmoot_api::Audit, warmoot_node::Error> { warmoot_node::verify(file) }
}

mod rules_Affair {
    fn variants(it: warmoot_rules::Affair) { use warmoot_rules::Affair as It; match it {
        It::Decreed { decree, text } => { let _: Box<warmoot_rules::Decree> = decree; let _: String = text; }
        It::Edict { by, text, decree } => { let _: String = by; let _: String = text; let _: Option<Box<warmoot_rules::Decree>> = decree; }
        It::Founded => { }
        It::EconomyBegins => { }
        It::Offered => { }
        It::Allied => { }
        It::Barred(field_0) => { let _: warmoot_rules::Bar = field_0; }
        It::Parted => { }
        It::Betrayed => { }
        It::Forgiven => { }
        It::Gave(field_0) => { let _: u32 = field_0; }
        It::LeftOpen(field_0) => { let _: warmoot_rules::Delay = field_0; }
        It::NotPostponed => { }
        It::Unanswered(field_0) => { let _: warmoot_rules::Finish = field_0; }
        It::SpellStifled(field_0) => { let _: warmoot_rules::Spell = field_0; }
        It::RaidArranged { points } => { let _: u32 = points; }
        It::RaidUnmatched => { }
        It::RaidWon { victory, gold } => { let _: warmoot_rules::Victory = victory; let _: u32 = gold; }
        It::RaidDrawn => { }
        It::RaidLapsed => { }
        It::Glory(field_0) => { let _: u32 = field_0; }
        It::Named { was, name } => { let _: String = was; let _: String = name; }
        It::Renowned { name, gain, renown, rank } => { let _: String = name; let _: u32 = gain; let _: u32 = renown; let _: Option<warmoot_rules::Rank> = rank; }
        It::Fate { name, successor } => { let _: String = name; let _: Option<String> = successor; }
        It::Bid { hireling, gold } => { let _: warmoot_rules::Hireling = hireling; let _: u32 = gold; }
        It::Hired { hireling, gold, was_tied } => { let _: warmoot_rules::Hireling = hireling; let _: u32 = gold; let _: bool = was_tied; }
        It::CompanyJoins => { }
        It::Departs(field_0) => { let _: warmoot_rules::Hireling = field_0; }
        It::Shadowed(field_0) => { let _: warmoot_rules::Stalking = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_rules::Affair: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Affairs {
    fn field_rules(it: warmoot_rules::Affairs) -> warmoot_rules::ClubRules { it.rules }
    fn field_teams(it: warmoot_rules::Affairs) -> Vec<std::collections::BTreeSet<warmoot_rules::RealmId>> { it.teams }
    fn field_pacts(it: warmoot_rules::Affairs) -> std::collections::BTreeSet<[warmoot_rules::RealmId; 2]> { it.pacts }
    fn field_offers(it: warmoot_rules::Affairs) -> std::collections::BTreeSet<[warmoot_rules::RealmId; 2]> { it.offers }
    fn field_betrayals(it: warmoot_rules::Affairs) -> std::collections::BTreeSet<[warmoot_rules::RealmId; 2]> { it.betrayals }
    fn field_lodgers(it: warmoot_rules::Affairs) -> std::collections::BTreeSet<(warmoot_rules::BannerId, warmoot_rules::Hex)> { it.lodgers }
    fn field_raids(it: warmoot_rules::Affairs) -> Vec<warmoot_rules::Battle> { it.raids }
    fn field_fixtures(it: warmoot_rules::Affairs) -> std::collections::BTreeMap<warmoot_rules::Hex, warmoot_rules::Fixture> { it.fixtures }
    fn field_postponers(it: warmoot_rules::Affairs) -> std::collections::BTreeSet<warmoot_rules::RealmId> { it.postponers }
    fn field_results(it: warmoot_rules::Affairs) -> Vec<warmoot_rules::Fought> { it.results }
    fn field_awards(it: warmoot_rules::Affairs) -> Vec<warmoot_rules::Award> { it.awards }
    fn field_generals(it: warmoot_rules::Affairs) -> Vec<warmoot_rules::General> { it.generals }
    fn field_honoured(it: warmoot_rules::Affairs) -> Vec<warmoot_rules::General> { it.honoured }
    fn field_company(it: warmoot_rules::Affairs) -> Option<warmoot_rules::BannerId> { it.company }
    fn field_shadow(it: warmoot_rules::Affairs) -> Option<warmoot_rules::RealmId> { it.shadow }
    fn field_coming_economy(it: warmoot_rules::Affairs) -> Option<warmoot_rules::economy::Figures> { it.coming_economy }
    fn field_economy_since(it: warmoot_rules::Affairs) -> Option<warmoot_rules::Date> { it.economy_since }
    fn field_unplanned(it: warmoot_rules::Affairs) -> std::collections::BTreeSet<warmoot_rules::RealmId> { it.unplanned }
    fn traits() where warmoot_rules::Affairs: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(rules: warmoot_rules::ClubRules) -> warmoot_rules::Affairs { <warmoot_rules::Affairs>::new(rules) }
    fn call_with_teams(it: warmoot_rules::Affairs, teams: Vec<std::collections::BTreeSet<warmoot_rules::RealmId>>) -> warmoot_rules::Affairs { <warmoot_rules::Affairs>::with_teams(it, teams) }
    fn call_has_pact<'it>(it: &'it warmoot_rules::Affairs, one: warmoot_rules::RealmId, other: warmoot_rules::RealmId) -> bool { <warmoot_rules::Affairs>::has_pact(it, one, other) }
    fn call_are_allies<'it>(it: &'it warmoot_rules::Affairs, one: warmoot_rules::RealmId, other: warmoot_rules::RealmId) -> bool { <warmoot_rules::Affairs>::are_allies(it, one, other) }
    fn call_is_forsworn<'it>(it: &'it warmoot_rules::Affairs, realm: warmoot_rules::RealmId) -> bool { <warmoot_rules::Affairs>::is_forsworn(it, realm) }
}

mod rules_AftermathAsk {
    fn literal(battles: Vec<warmoot_rules::BattleOffer>, spell: Option<warmoot_rules::SpellOffer>) -> warmoot_rules::AftermathAsk { warmoot_rules::AftermathAsk { battles, spell } }
    fn traits() where warmoot_rules::AftermathAsk: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Agent {
    fn variants(it: warmoot_rules::Agent) { use warmoot_rules::Agent as It; match it {
        It::Spy => { const _: () = assert!(It::Spy as i128 == 0); }
        It::Assassin => { const _: () = assert!(It::Assassin as i128 == 1); }
        It::Agitator => { const _: () = assert!(It::Agitator as i128 == 2); }
        It::Sage => { const _: () = assert!(It::Sage as i128 == 3); }
        It::Merchant => { const _: () = assert!(It::Merchant as i128 == 4); }
    } }
    fn traits() where warmoot_rules::Agent: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const HIRED: [warmoot_rules::Agent; 4] = warmoot_rules::Agent::HIRED;
    const QUARRY: [warmoot_rules::Agent; 3] = warmoot_rules::Agent::QUARRY;
    fn call_name(it: warmoot_rules::Agent) -> &'static str { <warmoot_rules::Agent>::name(it) }
    fn call_cost(it: warmoot_rules::Agent, settings: &warmoot_rules::Settings) -> u32 { <warmoot_rules::Agent>::cost(it, settings) }
    fn call_effect(it: warmoot_rules::Agent, argument_1: &warmoot_rules::Settings) -> String { <warmoot_rules::Agent>::effect(it, argument_1) }
}

mod rules_AgentsAsk {
    fn literal(credit: u32, value: u32, debt: u32, agents: Vec<(warmoot_rules::Agent, u32)>, rivals: Vec<warmoot_rules::RealmId>, hexes: Vec<warmoot_rules::Hex>) -> warmoot_rules::AgentsAsk { warmoot_rules::AgentsAsk { credit, value, debt, agents, rivals, hexes } }
    fn traits() where warmoot_rules::AgentsAsk: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Artefact {
    fn literal(kind: warmoot_rules::ArtefactKind, name: String) -> warmoot_rules::Artefact { warmoot_rules::Artefact { kind, name } }
    fn traits() where warmoot_rules::Artefact: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_ArtefactKind {
    fn variants(it: warmoot_rules::ArtefactKind) { use warmoot_rules::ArtefactKind as It; match it {
        It::Weapon => { const _: () = assert!(It::Weapon as i128 == 0); }
        It::Armour => { const _: () = assert!(It::Armour as i128 == 1); }
        It::Arcane => { const _: () = assert!(It::Arcane as i128 == 2); }
        It::Talisman => { const _: () = assert!(It::Talisman as i128 == 3); }
    } }
    fn traits() where warmoot_rules::ArtefactKind: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::ArtefactKind; 4] = warmoot_rules::ArtefactKind::ALL;
    fn call_name(it: warmoot_rules::ArtefactKind) -> &'static str { <warmoot_rules::ArtefactKind>::name(it) }
    fn call_condition(it: warmoot_rules::ArtefactKind) -> &'static str { <warmoot_rules::ArtefactKind>::condition(it) }
}

mod rules_Ask {
    fn variants(it: warmoot_rules::Ask) { use warmoot_rules::Ask as It; match it {
        It::Orders(field_0) => { let _: warmoot_rules::OrdersAsk = field_0; }
        It::Aftermath(field_0) => { let _: warmoot_rules::AftermathAsk = field_0; }
        It::Backfire(field_0) => { let _: Vec<warmoot_rules::BackfireOffer> = field_0; }
        It::Agents(field_0) => { let _: warmoot_rules::AgentsAsk = field_0; }
        It::Spending(field_0) => { let _: warmoot_rules::SpendingAsk = field_0; }
    } }
    fn traits() where warmoot_rules::Ask: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_describe<'it>(it: &'it warmoot_rules::Ask, campaign: &warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Ask>::describe(it, campaign) }
}

mod rules_Attempt {
    fn variants(it: warmoot_rules::Attempt) { use warmoot_rules::Attempt as It; match it {
        It::Killed => { const _: () = assert!(It::Killed as i128 == 0); }
        It::Missed => { const _: () = assert!(It::Missed as i128 == 1); }
        It::Caught => { const _: () = assert!(It::Caught as i128 == 2); }
    } }
    fn traits() where warmoot_rules::Attempt: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Award {
    fn field_realm(it: warmoot_rules::Award) -> warmoot_rules::RealmId { it.realm }
    fn field_score(it: warmoot_rules::Award) -> i32 { it.score }
    fn field_reason(it: warmoot_rules::Award) -> String { it.reason }
    fn traits() where warmoot_rules::Award: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(realm: warmoot_rules::RealmId, score: i32, reason: impl Into<String>) -> warmoot_rules::Award { <warmoot_rules::Award>::new(realm, score, reason) }
}

mod rules_BackfireOffer {
    fn literal(caster: warmoot_rules::RealmId, spell: warmoot_rules::Spell, hexes: Vec<warmoot_rules::Hex>) -> warmoot_rules::BackfireOffer { warmoot_rules::BackfireOffer { caster, spell, hexes } }
    fn traits() where warmoot_rules::BackfireOffer: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_BadHex {
    fn traits() where warmoot_rules::BadHex: Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Banner {
    fn literal(id: warmoot_rules::BannerId, at: warmoot_rules::Hex, fortified: bool, train: bool, recovering: u32, pursuit: Option<warmoot_rules::Hex>, order: warmoot_rules::Order, came_from: Option<warmoot_rules::Hex>) -> warmoot_rules::Banner { warmoot_rules::Banner { id, at, fortified, train, recovering, pursuit, order, came_from } }
    fn traits() where warmoot_rules::Banner: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(id: warmoot_rules::BannerId, at: warmoot_rules::Hex) -> warmoot_rules::Banner { <warmoot_rules::Banner>::new(id, at) }
}

mod rules_BannerId {
    fn literal(realm: warmoot_rules::RealmId, number: u8) -> warmoot_rules::BannerId { warmoot_rules::BannerId { realm, number } }
    fn traits() where warmoot_rules::BannerId: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_BannerOffer {
    fn literal(number: u8, at: warmoot_rules::Hex, pursuit: Option<warmoot_rules::Hex>, orders: Vec<warmoot_rules::OrderOffer>) -> warmoot_rules::BannerOffer { warmoot_rules::BannerOffer { number, at, pursuit, orders } }
    fn traits() where warmoot_rules::BannerOffer: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Bar {
    fn variants(it: warmoot_rules::Bar) { use warmoot_rules::Bar as It; match it {
        It::Limit => { }
        It::Battle => { }
        It::Forsworn => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Bar: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Battle {
    fn literal(hex: warmoot_rules::Hex, sides: [warmoot_rules::Side; 2], defender: Option<warmoot_rules::RealmId>, obstacle: Option<warmoot_rules::Obstacle>, weather: String, scenery: Vec<String>) -> warmoot_rules::Battle { warmoot_rules::Battle { hex, sides, defender, obstacle, weather, scenery } }
    fn traits() where warmoot_rules::Battle: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_realms<'it>(it: &'it warmoot_rules::Battle) -> [warmoot_rules::RealmId; 2] { <warmoot_rules::Battle>::realms(it) }
    fn call_role<'it>(it: &'it warmoot_rules::Battle, realm: warmoot_rules::RealmId) -> &'static str { <warmoot_rules::Battle>::role(it, realm) }
    fn call_sides_for<'it>(it: &'it warmoot_rules::Battle, realm: warmoot_rules::RealmId) -> Option<[&'it warmoot_rules::Side; 2]> { <warmoot_rules::Battle>::sides_for(it, realm) }
    fn call_sky<'it>(it: &'it warmoot_rules::Battle) -> String { <warmoot_rules::Battle>::sky(it) }
    fn call_pieces<'it>(it: &'it warmoot_rules::Battle) -> Vec<String> { <warmoot_rules::Battle>::pieces(it) }
    fn call_describe<'it>(it: &'it warmoot_rules::Battle, campaign: &warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Battle>::describe(it, campaign) }
}

mod rules_BattleOffer {
    fn literal(hex: warmoot_rules::Hex, banner: u8, enemy: warmoot_rules::RealmId, retreats: Vec<warmoot_rules::RetreatOffer>, may_pursue: bool, train: bool, auto_odds: [u32; 3]) -> warmoot_rules::BattleOffer { warmoot_rules::BattleOffer { hex, banner, enemy, retreats, may_pursue, train, auto_odds } }
    fn traits() where warmoot_rules::BattleOffer: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_BattleReport {
    fn literal(hex: warmoot_rules::Hex, finish: warmoot_rules::Finish, fallen: std::collections::BTreeSet<warmoot_rules::RealmId>) -> warmoot_rules::BattleReport { warmoot_rules::BattleReport { hex, finish, fallen } }
    fn traits() where warmoot_rules::BattleReport: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_describe<'it>(it: &'it warmoot_rules::BattleReport, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::BattleReport>::describe(it, campaign) }
    fn call_parse(campaign: &warmoot_rules::Campaign, words: &str) -> Result<warmoot_rules::BattleReport, warmoot_rules::Refusal> { <warmoot_rules::BattleReport>::parse(campaign, words) }
}

mod rules_Bonus {
    fn literal(label: String, points: u32) -> warmoot_rules::Bonus { warmoot_rules::Bonus { label, points } }
    fn traits() where warmoot_rules::Bonus: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name<'it>(it: &'it warmoot_rules::Bonus) -> String { <warmoot_rules::Bonus>::name(it) }
}

mod rules_Campaign {
    fn field_settings(it: warmoot_rules::Campaign) -> warmoot_rules::Settings { it.settings }
    fn field_map(it: warmoot_rules::Campaign) -> warmoot_rules::Map { it.map }
    fn field_date(it: warmoot_rules::Campaign) -> warmoot_rules::Date { it.date }
    fn field_realms(it: warmoot_rules::Campaign) -> Vec<warmoot_rules::Realm> { it.realms }
    fn field_banners(it: warmoot_rules::Campaign) -> Vec<warmoot_rules::Banner> { it.banners }
    fn field_scouts(it: warmoot_rules::Campaign) -> Vec<warmoot_rules::Scout> { it.scouts }
    fn field_battles(it: warmoot_rules::Campaign) -> Vec<warmoot_rules::Battle> { it.battles }
    fn field_castings(it: warmoot_rules::Campaign) -> Vec<warmoot_rules::Casting> { it.castings }
    fn field_spells(it: warmoot_rules::Campaign) -> Vec<warmoot_rules::Enchantment> { it.spells }
    fn field_economy(it: warmoot_rules::Campaign) -> Option<warmoot_rules::economy::Economy> { it.economy }
    fn traits() where warmoot_rules::Campaign: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_are_allies<'it>(it: &'it warmoot_rules::Campaign, one: warmoot_rules::RealmId, other: warmoot_rules::RealmId) -> bool { <warmoot_rules::Campaign>::are_allies(it, one, other) }
    fn call_allies<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> impl Iterator<Item = warmoot_rules::RealmId> { <warmoot_rules::Campaign>::allies(it, realm) }
    fn call_fixture<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Option<&'it warmoot_rules::Fixture> { <warmoot_rules::Campaign>::fixture(it, hex) }
    fn call_is_open<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> bool { <warmoot_rules::Campaign>::is_open(it, hex) }
    fn call_raid_of<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Option<&'it warmoot_rules::Battle> { <warmoot_rules::Campaign>::raid_of(it, realm) }
    fn call_game_name<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> String { <warmoot_rules::Campaign>::game_name(it, hex) }
    fn call_game_title<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> String { <warmoot_rules::Campaign>::game_title(it, hex) }
    fn call_is_engaged<'it>(it: &'it warmoot_rules::Campaign, banner: &warmoot_rules::Banner) -> bool { <warmoot_rules::Campaign>::is_engaged(it, banner) }
    fn call_general<'it>(it: &'it warmoot_rules::Campaign, banner: warmoot_rules::BannerId) -> Option<&'it warmoot_rules::General> { <warmoot_rules::Campaign>::general(it, banner) }
    fn call_glory<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> u32 { <warmoot_rules::Campaign>::glory(it, realm) }
    fn call_awarded<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> i32 { <warmoot_rules::Campaign>::awarded(it, realm) }
    fn call_owner<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Option<warmoot_rules::RealmId> { <warmoot_rules::Campaign>::owner(it, hex) }
    fn call_hexes_of<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> impl Iterator<Item = warmoot_rules::Hex> { <warmoot_rules::Campaign>::hexes_of(it, realm) }
    fn call_place<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> String { <warmoot_rules::Campaign>::place(it, hex) }
    fn call_value<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> u32 { <warmoot_rules::Campaign>::value(it, hex) }
    fn call_worth<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> u32 { <warmoot_rules::Campaign>::worth(it, hex) }
    fn call_score<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> u32 { <warmoot_rules::Campaign>::score(it, realm) }
    fn call_standings<'it>(it: &'it warmoot_rules::Campaign) -> Vec<warmoot_rules::Standing> { <warmoot_rules::Campaign>::standings(it) }
    fn call_phase<'it>(it: &'it warmoot_rules::Campaign) -> warmoot_rules::Phase { <warmoot_rules::Campaign>::phase(it) }
    fn call_edition<'it>(it: &'it warmoot_rules::Campaign) -> u32 { <warmoot_rules::Campaign>::edition(it) }
    fn call_affairs<'it>(it: &'it warmoot_rules::Campaign) -> &'it warmoot_rules::Affairs { <warmoot_rules::Campaign>::affairs(it) }
    fn call_house_rules<'it>(it: &'it warmoot_rules::Campaign) -> warmoot_rules::HouseRules { <warmoot_rules::Campaign>::house_rules(it) }
    fn call_house_rules_to_come<'it>(it: &'it warmoot_rules::Campaign) -> warmoot_rules::HouseRules { <warmoot_rules::Campaign>::house_rules_to_come(it) }
    fn call_title<'it>(it: &'it warmoot_rules::Campaign) -> String { <warmoot_rules::Campaign>::title(it) }
    fn call_winners<'it>(it: &'it warmoot_rules::Campaign) -> &'it [warmoot_rules::RealmId] { <warmoot_rules::Campaign>::winners(it) }
    fn call_realm_ids<'it>(it: &'it warmoot_rules::Campaign) -> impl Iterator<Item = warmoot_rules::RealmId> + use<> { <warmoot_rules::Campaign>::realm_ids(it) }
    fn call_realm<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Option<&'it warmoot_rules::Realm> { <warmoot_rules::Campaign>::realm(it, realm) }
    fn call_ruler<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Option<&'it warmoot_rules::Ruler> { <warmoot_rules::Campaign>::ruler(it, realm) }
    fn call_name<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> String { <warmoot_rules::Campaign>::name(it, realm) }
    fn call_banner<'it>(it: &'it warmoot_rules::Campaign, id: warmoot_rules::BannerId) -> Option<&'it warmoot_rules::Banner> { <warmoot_rules::Campaign>::banner(it, id) }
    fn call_banners_of<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> impl Iterator<Item = &'it warmoot_rules::Banner> { <warmoot_rules::Campaign>::banners_of(it, realm) }
    fn call_banners_at<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> impl Iterator<Item = &'it warmoot_rules::Banner> { <warmoot_rules::Campaign>::banners_at(it, hex) }
    fn call_battle_at<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Option<&'it warmoot_rules::Battle> { <warmoot_rules::Campaign>::battle_at(it, hex) }
    fn call_games<'it>(it: &'it warmoot_rules::Campaign) -> impl Iterator<Item = &'it warmoot_rules::Battle> { <warmoot_rules::Campaign>::games(it) }
    fn call_ruled_result<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Option<&'it warmoot_rules::BattleReport> { <warmoot_rules::Campaign>::ruled_result(it, hex) }
    fn call_team_standings<'it>(it: &'it warmoot_rules::Campaign) -> Vec<warmoot_rules::TeamStanding> { <warmoot_rules::Campaign>::team_standings(it) }
    fn call_check_change<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId, before: &warmoot_rules::Decisions, after: &warmoot_rules::Decisions) -> Result<(), warmoot_rules::Refusal> { <warmoot_rules::Campaign>::check_change(it, realm, before, after) }
    fn call_vet_dispatch<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId, written: &warmoot_rules::Dispatch) -> (warmoot_rules::Dispatch, Vec<warmoot_rules::Refusal>) { <warmoot_rules::Campaign>::vet_dispatch(it, realm, written) }
    fn call_check_dispatch_change<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId, before: &warmoot_rules::Dispatch, after: &warmoot_rules::Dispatch) -> Result<(), warmoot_rules::Refusal> { <warmoot_rules::Campaign>::check_dispatch_change(it, realm, before, after) }
    fn call_for_orders<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId, dealings: &warmoot_rules::Dealings) -> std::borrow::Cow<'it, warmoot_rules::Campaign> { <warmoot_rules::Campaign>::for_orders(it, realm, dealings) }
    fn call_check<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId, decisions: &warmoot_rules::Decisions) -> Vec<warmoot_rules::Refusal> { <warmoot_rules::Campaign>::check(it, realm, decisions) }
    fn call_vet<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId, written: &warmoot_rules::Decisions) -> (warmoot_rules::Decisions, Vec<warmoot_rules::Refusal>) { <warmoot_rules::Campaign>::vet(it, realm, written) }
    fn call_check_report<'it>(it: &'it warmoot_rules::Campaign, report: &warmoot_rules::BattleReport) -> Result<[warmoot_rules::RealmId; 2], warmoot_rules::Refusal> { <warmoot_rules::Campaign>::check_report(it, report) }
    fn call_same_outcome<'it>(it: &'it warmoot_rules::Campaign, one: &warmoot_rules::BattleReport, other: &warmoot_rules::BattleReport) -> bool { <warmoot_rules::Campaign>::same_outcome(it, one, other) }
    fn call_verdict<'it>(it: &'it warmoot_rules::Campaign, report: &warmoot_rules::BattleReport) -> Result<warmoot_rules::Verdict, warmoot_rules::Refusal> { <warmoot_rules::Campaign>::verdict(it, report) }
    fn call_check_ruling<'it>(it: &'it warmoot_rules::Campaign, ruling: &warmoot_rules::Ruling) -> Result<(), warmoot_rules::Refusal> { <warmoot_rules::Campaign>::check_ruling(it, ruling) }
    fn call_cost<'it>(it: &'it warmoot_rules::Campaign, decisions: &warmoot_rules::Decisions) -> u32 { <warmoot_rules::Campaign>::cost(it, decisions) }
    fn call_estates<'it>(it: &'it warmoot_rules::Campaign) -> Option<warmoot_rules::economy::Estates<'it>> { <warmoot_rules::Campaign>::estates(it) }
    fn call_may_plan<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> bool { <warmoot_rules::Campaign>::may_plan(it, realm) }
    fn call_asked<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Option<warmoot_rules::Ask> { <warmoot_rules::Campaign>::asked(it, realm) }
    fn call_dealings_asked<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> warmoot_rules::DealingsAsk { <warmoot_rules::Campaign>::dealings_asked(it, realm) }
    fn call_is_asked<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> bool { <warmoot_rules::Campaign>::is_asked(it, realm) }
    fn call_at(it: warmoot_rules::Campaign, position: &warmoot_rules::Position) -> Result<warmoot_rules::Campaign, String> { <warmoot_rules::Campaign>::at(it, position) }
    fn call_unevenness<'it>(it: &'it warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Campaign>::unevenness(it) }
    fn call_check_decree<'it>(it: &'it warmoot_rules::Campaign, decree: &warmoot_rules::Decree) -> Result<(), warmoot_rules::Refusal> { <warmoot_rules::Campaign>::check_decree(it, decree) }
    fn call_decreed<'it>(it: &'it warmoot_rules::Campaign, decree: &warmoot_rules::Decree) -> (warmoot_rules::Campaign, Vec<warmoot_rules::Event>) { <warmoot_rules::Campaign>::decreed(it, decree) }
    fn call_with_latecomer<'it>(it: &'it warmoot_rules::Campaign, later: &warmoot_rules::Realm) -> warmoot_rules::Campaign { <warmoot_rules::Campaign>::with_latecomer(it, later) }
    fn call_ruled<'it>(it: &'it warmoot_rules::Campaign, rulings: &[warmoot_rules::Ruling]) -> (warmoot_rules::Campaign, Vec<warmoot_rules::Event>) { <warmoot_rules::Campaign>::ruled(it, rulings) }
    fn call_minute<'it>(it: &'it warmoot_rules::Campaign, text: String) -> warmoot_rules::Event { <warmoot_rules::Campaign>::minute(it, text) }
    fn call_resolve<'it>(it: &'it warmoot_rules::Campaign, decisions: &std::collections::BTreeMap<warmoot_rules::RealmId, warmoot_rules::Decisions>, reports: &[warmoot_rules::BattleReport], dice: &mut warmoot_rules::Dice) -> (warmoot_rules::Campaign, Vec<warmoot_rules::Event>) { <warmoot_rules::Campaign>::resolve(it, decisions, reports, dice) }
    fn call_close<'it>(it: &'it warmoot_rules::Campaign, submissions: &warmoot_rules::Submissions, dice: &mut warmoot_rules::Dice) -> (warmoot_rules::Campaign, Vec<warmoot_rules::Event>) { <warmoot_rules::Campaign>::close(it, submissions, dice) }
    fn call_defences<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Vec<warmoot_rules::Bonus> { <warmoot_rules::Campaign>::defences(it, hex) }
    fn call_start(setup: warmoot_rules::Setup) -> Result<warmoot_rules::Campaign, warmoot_rules::SetupError> { <warmoot_rules::Campaign>::start(setup) }
    fn call_start_under(setup: warmoot_rules::Setup, affairs: warmoot_rules::Affairs) -> Result<warmoot_rules::Campaign, warmoot_rules::SetupError> { <warmoot_rules::Campaign>::start_under(setup, affairs) }
    fn call_under(it: warmoot_rules::Campaign, affairs: warmoot_rules::Affairs) -> warmoot_rules::Campaign { <warmoot_rules::Campaign>::under(it, affairs) }
    fn call_check_whole<'it>(it: &'it warmoot_rules::Campaign) -> Result<(), String> { <warmoot_rules::Campaign>::check_whole(it) }
    fn call_describe_pursuers<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Vec<String> { <warmoot_rules::Campaign>::describe_pursuers(it, hex) }
    fn call_describe_ruled_result<'it>(it: &'it warmoot_rules::Campaign, hex: warmoot_rules::Hex) -> Option<String> { <warmoot_rules::Campaign>::describe_ruled_result(it, hex) }
    fn call_describe_exile<'it>(it: &'it warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Option<String> { <warmoot_rules::Campaign>::describe_exile(it, realm) }
    fn call_describe_victory<'it>(it: &'it warmoot_rules::Campaign) -> Option<String> { <warmoot_rules::Campaign>::describe_victory(it) }
    fn call_describe_standings<'it>(it: &'it warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Campaign>::describe_standings(it) }
    fn call_describe_generals<'it>(it: &'it warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Campaign>::describe_generals(it) }
    fn call_roll_of_honour<'it>(it: &'it warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Campaign>::roll_of_honour(it) }
}

mod rules_Cast {
    fn literal(banner: u8, reroll: std::collections::BTreeSet<u32>) -> warmoot_rules::Cast { warmoot_rules::Cast { banner, reroll } }
    fn traits() where warmoot_rules::Cast: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Casting {
    fn literal(banner: warmoot_rules::BannerId, from: warmoot_rules::Hex, spell: warmoot_rules::Spell, target: Option<warmoot_rules::Hex>, backfire: Option<warmoot_rules::RealmId>) -> warmoot_rules::Casting { warmoot_rules::Casting { banner, from, spell, target, backfire } }
    fn traits() where warmoot_rules::Casting: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Challenge {
    fn variants(it: warmoot_rules::Challenge) { use warmoot_rules::Challenge as It; match it {
        It::Anyone => { }
        It::Realm(field_0) => { let _: warmoot_rules::RealmId = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_rules::Challenge: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_ClubRules {
    fn field_bot_skill(it: warmoot_rules::ClubRules) -> u32 { it.bot_skill }
    fn field_open_battles(it: warmoot_rules::ClubRules) -> bool { it.open_battles }
    fn field_raids(it: warmoot_rules::ClubRules) -> bool { it.raids }
    fn field_raid_points(it: warmoot_rules::ClubRules) -> u32 { it.raid_points }
    fn field_raid_gold(it: warmoot_rules::ClubRules) -> u32 { it.raid_gold }
    fn field_underdog_points(it: warmoot_rules::ClubRules) -> u32 { it.underdog_points }
    fn field_underdog_gap(it: warmoot_rules::ClubRules) -> u32 { it.underdog_gap }
    fn field_underdog_cap(it: warmoot_rules::ClubRules) -> u32 { it.underdog_cap }
    fn field_armoury_only(it: warmoot_rules::ClubRules) -> bool { it.armoury_only }
    fn field_win_score(it: warmoot_rules::ClubRules) -> u32 { it.win_score }
    fn field_raid_score(it: warmoot_rules::ClubRules) -> u32 { it.raid_score }
    fn field_glory_limit(it: warmoot_rules::ClubRules) -> u32 { it.glory_limit }
    fn field_ally_limit(it: warmoot_rules::ClubRules) -> u32 { it.ally_limit }
    fn field_vengeance_points(it: warmoot_rules::ClubRules) -> u32 { it.vengeance_points }
    fn field_generals(it: warmoot_rules::ClubRules) -> bool { it.generals }
    fn field_first_rank(it: warmoot_rules::ClubRules) -> u32 { it.first_rank }
    fn field_second_rank(it: warmoot_rules::ClubRules) -> u32 { it.second_rank }
    fn field_third_rank(it: warmoot_rules::ClubRules) -> u32 { it.third_rank }
    fn field_rank_points(it: warmoot_rules::ClubRules) -> u32 { it.rank_points }
    fn field_fate_need(it: warmoot_rules::ClubRules) -> u32 { it.fate_need }
    fn field_bids(it: warmoot_rules::ClubRules) -> bool { it.bids }
    fn field_bid_limit(it: warmoot_rules::ClubRules) -> u32 { it.bid_limit }
    fn field_company_points(it: warmoot_rules::ClubRules) -> u32 { it.company_points }
    fn field_shadow_need(it: warmoot_rules::ClubRules) -> u32 { it.shadow_need }
    fn field_page(it: warmoot_rules::ClubRules) -> String { it.page }
    fn traits() where warmoot_rules::ClubRules: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MAX_PAGE: usize = warmoot_rules::ClubRules::MAX_PAGE;
    fn call_off() -> warmoot_rules::ClubRules { <warmoot_rules::ClubRules>::off() }
    fn call_with_preset(it: warmoot_rules::ClubRules, preset: warmoot_rules::Preset) -> warmoot_rules::ClubRules { <warmoot_rules::ClubRules>::with_preset(it, preset) }
    fn call_preset<'it>(it: &'it warmoot_rules::ClubRules) -> Option<warmoot_rules::Preset> { <warmoot_rules::ClubRules>::preset(it) }
    fn call_skill<'it>(it: &'it warmoot_rules::ClubRules) -> warmoot_rules::Skill { <warmoot_rules::ClubRules>::skill(it) }
    fn call_with_skill(it: warmoot_rules::ClubRules, skill: warmoot_rules::Skill) -> warmoot_rules::ClubRules { <warmoot_rules::ClubRules>::with_skill(it, skill) }
}

mod rules_Commission {
    fn literal(artefact: warmoot_rules::Artefact, empowered: bool) -> warmoot_rules::Commission { warmoot_rules::Commission { artefact, empowered } }
    fn traits() where warmoot_rules::Commission: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Contract {
    fn literal(rival: warmoot_rules::RealmId, ranking: Vec<warmoot_rules::Agent>) -> warmoot_rules::Contract { warmoot_rules::Contract { rival, ranking } }
    fn traits() where warmoot_rules::Contract: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Correction {
    fn variants(it: warmoot_rules::Correction) { use warmoot_rules::Correction as It; match it {
        It::Owner(field_0) => { let _: Option<warmoot_rules::RealmId> = field_0; }
        It::Razed(field_0) => { let _: bool = field_0; }
        It::Fort(field_0) => { let _: bool = field_0; }
        It::Settlement(field_0) => { let _: Option<warmoot_rules::Settlement> = field_0; }
    } }
    fn traits() where warmoot_rules::Correction: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Date {
    fn literal(year: u32, season: warmoot_rules::Season) -> warmoot_rules::Date { warmoot_rules::Date { year, season } }
    fn traits() where warmoot_rules::Date: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_next(it: warmoot_rules::Date) -> warmoot_rules::Date { <warmoot_rules::Date>::next(it) }
}

mod rules_Dealings {
    fn field_ally(it: warmoot_rules::Dealings) -> std::collections::BTreeSet<warmoot_rules::RealmId> { it.ally }
    fn field_names(it: warmoot_rules::Dealings) -> std::collections::BTreeMap<u8, String> { it.names }
    fn field_breaks(it: warmoot_rules::Dealings) -> std::collections::BTreeSet<warmoot_rules::RealmId> { it.breaks }
    fn field_raid(it: warmoot_rules::Dealings) -> Option<warmoot_rules::Challenge> { it.raid }
    fn field_shadow(it: warmoot_rules::Dealings) -> Option<warmoot_rules::BannerId> { it.shadow }
    fn field_postpone(it: warmoot_rules::Dealings) -> std::collections::BTreeSet<u8> { it.postpone }
    fn field_gifts(it: warmoot_rules::Dealings) -> std::collections::BTreeMap<warmoot_rules::RealmId, u32> { it.gifts }
    fn field_bids(it: warmoot_rules::Dealings) -> std::collections::BTreeMap<warmoot_rules::Hireling, u32> { it.bids }
    fn field_company(it: warmoot_rules::Dealings) -> Option<u8> { it.company }
    fn traits() where warmoot_rules::Dealings: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_cost<'it>(it: &'it warmoot_rules::Dealings) -> u32 { <warmoot_rules::Dealings>::cost(it) }
}

mod rules_DealingsAsk {
    fn field_ally(it: warmoot_rules::DealingsAsk) -> Vec<warmoot_rules::RealmId> { it.ally }
    fn field_names(it: warmoot_rules::DealingsAsk) -> Vec<u8> { it.names }
    fn field_breaks(it: warmoot_rules::DealingsAsk) -> Vec<warmoot_rules::RealmId> { it.breaks }
    fn field_raid(it: warmoot_rules::DealingsAsk) -> Vec<warmoot_rules::RealmId> { it.raid }
    fn field_shadow(it: warmoot_rules::DealingsAsk) -> Vec<warmoot_rules::BannerId> { it.shadow }
    fn field_postpone(it: warmoot_rules::DealingsAsk) -> Vec<u8> { it.postpone }
    fn field_gifts(it: warmoot_rules::DealingsAsk) -> Vec<warmoot_rules::RealmId> { it.gifts }
    fn field_bid_limit(it: warmoot_rules::DealingsAsk) -> u32 { it.bid_limit }
    fn field_credit(it: warmoot_rules::DealingsAsk) -> u32 { it.credit }
    fn field_company(it: warmoot_rules::DealingsAsk) -> Vec<u8> { it.company }
    fn traits() where warmoot_rules::DealingsAsk: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_describe<'it>(it: &'it warmoot_rules::DealingsAsk, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Vec<String> { <warmoot_rules::DealingsAsk>::describe(it, campaign, realm) }
}

mod rules_Decisions {
    fn literal(orders: std::collections::BTreeMap<u8, warmoot_rules::Order>, scout_moves: std::collections::BTreeMap<u8, warmoot_rules::Hex>, cast: Option<warmoot_rules::Cast>, retreats: std::collections::BTreeMap<u8, Vec<warmoot_rules::Hex>>, pursue: std::collections::BTreeMap<u8, bool>, train_choices: std::collections::BTreeMap<u8, warmoot_rules::TrainChoice>, target: Option<warmoot_rules::Hex>, picks: std::collections::BTreeMap<warmoot_rules::RealmId, warmoot_rules::Hex>, spy: Option<warmoot_rules::RealmId>, assassin: Option<warmoot_rules::Contract>, agitator: Option<warmoot_rules::Hex>, sage: bool, scouts: Vec<warmoot_rules::Hex>, trains: std::collections::BTreeSet<u8>, items: Vec<warmoot_rules::Purchase>, commission: Option<warmoot_rules::Artefact>, stake: u32, plan: warmoot_rules::economy::Plan) -> warmoot_rules::Decisions { warmoot_rules::Decisions { orders, scout_moves, cast, retreats, pursue, train_choices, target, picks, spy, assassin, agitator, sage, scouts, trains, items, commission, stake, plan } }
    fn traits() where warmoot_rules::Decisions: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe, warmoot_rules::Dispatch: From<warmoot_rules::Decisions> {}
    const MAX_NAME: usize = warmoot_rules::Decisions::MAX_NAME;
    fn call_amend<'it>(it: &'it mut warmoot_rules::Decisions, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, words: &str) -> Result<(), warmoot_rules::Refusal> { <warmoot_rules::Decisions>::amend(it, campaign, realm, words) }
    fn call_oversights<'it>(it: &'it warmoot_rules::Decisions, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Vec<String> { <warmoot_rules::Decisions>::oversights(it, campaign, realm) }
    fn call_describe<'it>(it: &'it warmoot_rules::Decisions, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Vec<String> { <warmoot_rules::Decisions>::describe(it, campaign, realm) }
}

mod rules_Decree {
    fn variants(it: warmoot_rules::Decree) { use warmoot_rules::Decree as It; match it {
        It::Ruling(field_0) => { let _: warmoot_rules::Ruling = field_0; }
        It::Score { realm, change, reason } => { let _: warmoot_rules::RealmId = realm; let _: i32 = change; let _: String = reason; }
        It::Result { place, winner } => { let _: u32 = place; let _: Option<warmoot_rules::RealmId> = winner; }
        It::Event { words, effects } => { let _: String = words; let _: Vec<warmoot_rules::Decree> = effects; }
        It::Page(field_0) => { let _: String = field_0; }
        It::Army { realm, army } => { let _: warmoot_rules::RealmId = realm; let _: warmoot_rules::Faction = army; }
        It::Realm { ruler, capital } => { let _: warmoot_rules::Ruler = ruler; let _: Option<warmoot_rules::Hex> = capital; }
        _ => {}
    } }
    fn traits() where warmoot_rules::Decree: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MAX_SCORE: u32 = warmoot_rules::Decree::MAX_SCORE;
    const MAX_REASON: usize = warmoot_rules::Decree::MAX_REASON;
    fn call_touches_seats<'it>(it: &'it warmoot_rules::Decree) -> bool { <warmoot_rules::Decree>::touches_seats(it) }
    fn call_parts<'it>(it: &'it warmoot_rules::Decree) -> &'it [warmoot_rules::Decree] { <warmoot_rules::Decree>::parts(it) }
    fn call_describe<'it>(it: &'it warmoot_rules::Decree, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::Decree>::describe(it, campaign) }
    const SYNTAX: &str = warmoot_rules::Decree::SYNTAX;
    fn call_parse(campaign: &warmoot_rules::Campaign, words: &str) -> Result<warmoot_rules::Decree, warmoot_rules::Refusal> { <warmoot_rules::Decree>::parse(campaign, words) }
    fn call_preview<'it>(it: &'it warmoot_rules::Decree, campaign: &warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Decree>::preview(it, campaign) }
}

mod rules_Delay {
    fn variants(it: warmoot_rules::Delay) { use warmoot_rules::Delay as It; match it {
        It::BothAsked => { }
        It::OneAsked => { }
        It::Unanswered => { }
        It::Disputed => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Delay: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Dice {
    fn traits() where warmoot_rules::Dice: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(seed: [u8; 32]) -> warmoot_rules::Dice { <warmoot_rules::Dice>::new(seed) }
    fn call_from_number(seed: u64) -> warmoot_rules::Dice { <warmoot_rules::Dice>::from_number(seed) }
    fn call_script<'it>(it: &'it mut warmoot_rules::Dice, key: &str, rolls: impl IntoIterator<Item = u32>) { <warmoot_rules::Dice>::script(it, key, rolls) }
    fn call_d6<'it>(it: &'it mut warmoot_rules::Dice, key: &str) -> u8 { <warmoot_rules::Dice>::d6(it, key) }
    fn call_roll<'it>(it: &'it mut warmoot_rules::Dice, key: &str, sides: u32) -> u32 { <warmoot_rules::Dice>::roll(it, key, sides) }
    fn call_pick<'a, 'it, T>(it: &'it mut warmoot_rules::Dice, key: &str, choices: &'a [T]) -> Option<&'a T> { <warmoot_rules::Dice>::pick(it, key, choices) }
}

mod rules_Dispatch {
    fn field_decisions(it: warmoot_rules::Dispatch) -> warmoot_rules::Decisions { it.decisions }
    fn field_dealings(it: warmoot_rules::Dispatch) -> warmoot_rules::Dealings { it.dealings }
    fn traits() where warmoot_rules::Dispatch: Clone + Default + Eq + From<warmoot_rules::Decisions> + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(decisions: warmoot_rules::Decisions, dealings: warmoot_rules::Dealings) -> warmoot_rules::Dispatch { <warmoot_rules::Dispatch>::new(decisions, dealings) }
    fn call_amend<'it>(it: &'it mut warmoot_rules::Dispatch, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, words: &str) -> Result<(), warmoot_rules::Refusal> { <warmoot_rules::Dispatch>::amend(it, campaign, realm, words) }
    fn call_describe<'it>(it: &'it warmoot_rules::Dispatch, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Vec<String> { <warmoot_rules::Dispatch>::describe(it, campaign, realm) }
    fn call_oversights<'it>(it: &'it warmoot_rules::Dispatch, campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> Vec<String> { <warmoot_rules::Dispatch>::oversights(it, campaign, realm) }
}

mod rules_Effect {
    fn variants(it: warmoot_rules::Effect) { use warmoot_rules::Effect as It; match it {
        It::Lingers => { }
        It::Collapsed => { }
        It::Restored => { }
        It::Razed => { }
        It::Blighted => { }
        It::Gold(field_0) => { let _: u32 = field_0; }
        It::Spy(field_0, field_1) => { let _: warmoot_rules::RealmId = field_0; let _: warmoot_rules::RealmId = field_1; }
        It::Smothered => { }
        It::Nothing => { }
    } }
    fn traits() where warmoot_rules::Effect: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Enchantment {
    fn literal(spell: warmoot_rules::Spell, hex: warmoot_rules::Hex, caster: warmoot_rules::RealmId, until: warmoot_rules::Date) -> warmoot_rules::Enchantment { warmoot_rules::Enchantment { spell, hex, caster, until } }
    fn traits() where warmoot_rules::Enchantment: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Espionage {
    fn variants(it: warmoot_rules::Espionage) { use warmoot_rules::Espionage as It; match it {
        It::Revealed => { const _: () = assert!(It::Revealed as i128 == 0); }
        It::Fruitless => { const _: () = assert!(It::Fruitless as i128 == 1); }
        It::Turned => { const _: () = assert!(It::Turned as i128 == 2); }
    } }
    fn traits() where warmoot_rules::Espionage: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Event {
    fn literal(date: warmoot_rules::Date, rule: String, dice: Vec<u32>, realm: Option<warmoot_rules::RealmId>, banner: Option<u8>, rival: Option<warmoot_rules::RealmId>, from: Option<warmoot_rules::Hex>, hex: Option<warmoot_rules::Hex>, what: warmoot_rules::What) -> warmoot_rules::Event { warmoot_rules::Event { date, rule, dice, realm, banner, rival, from, hex, what } }
    fn traits() where warmoot_rules::Event: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_topic<'it>(it: &'it warmoot_rules::Event) -> warmoot_rules::Topic { <warmoot_rules::Event>::topic(it) }
    fn call_concerns<'it>(it: &'it warmoot_rules::Event, realm: warmoot_rules::RealmId) -> bool { <warmoot_rules::Event>::concerns(it, realm) }
    fn call_decree<'it>(it: &'it warmoot_rules::Event) -> Option<(warmoot_rules::Decree, &'it str)> { <warmoot_rules::Event>::decree(it) }
    fn call_ruled_by(it: warmoot_rules::Event, master: &str) -> warmoot_rules::Event { <warmoot_rules::Event>::ruled_by(it, master) }
    fn call_touches<'it>(it: &'it warmoot_rules::Event, hex: warmoot_rules::Hex) -> bool { <warmoot_rules::Event>::touches(it, hex) }
    fn call_line<'it>(it: &'it warmoot_rules::Event, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::Event>::line(it, campaign) }
    fn call_tell<'it>(it: &'it warmoot_rules::Event, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::Event>::tell(it, campaign) }
    fn call_is_news_for<'it>(it: &'it warmoot_rules::Event, realm: Option<warmoot_rules::RealmId>) -> bool { <warmoot_rules::Event>::is_news_for(it, realm) }
}

mod rules_Faction {
    fn literal(field_0: String) -> warmoot_rules::Faction { warmoot_rules::Faction(field_0) }
    fn traits() where warmoot_rules::Faction: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ARMIES: [(&str, &str); 18] = warmoot_rules::Faction::ARMIES;
    fn call_named(text: &str) -> warmoot_rules::Faction { <warmoot_rules::Faction>::named(text) }
    fn call_typed(text: &str) -> warmoot_rules::Faction { <warmoot_rules::Faction>::typed(text) }
    fn call_is_home_made<'it>(it: &'it warmoot_rules::Faction) -> bool { <warmoot_rules::Faction>::is_home_made(it) }
    fn call_name<'it>(it: &'it warmoot_rules::Faction) -> &'it str { <warmoot_rules::Faction>::name(it) }
}

mod rules_Fallback {
    fn variants(it: warmoot_rules::Fallback) { use warmoot_rules::Fallback as It; match it {
        It::Hold => { }
        It::ScoutStays(field_0) => { let _: u8 = field_0; }
        It::AutoResolve => { }
        It::TrainChoice => { }
        It::Retreat => { }
        It::NoPursuit => { }
        It::NoCast => { }
        It::BackfirePick => { }
        It::NoAgents => { }
        It::NoPurchase => { }
    } }
    fn traits() where warmoot_rules::Fallback: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Finish {
    fn variants(it: warmoot_rules::Finish) { use warmoot_rules::Finish as It; match it {
        It::Points(field_0) => { let _: [u32; 2] = field_0; }
        It::Agreed(field_0) => { let _: warmoot_rules::Verdict = field_0; }
        It::WipedOut(field_0) => { let _: warmoot_rules::RealmId = field_0; }
        It::Conceded(field_0) => { let _: warmoot_rules::RealmId = field_0; }
    } }
    fn traits() where warmoot_rules::Finish: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Fixture {
    fn field_drawn(it: warmoot_rules::Fixture) -> warmoot_rules::Date { it.drawn }
    fn field_supporters(it: warmoot_rules::Fixture) -> std::collections::BTreeSet<warmoot_rules::BannerId> { it.supporters }
    fn field_is_open(it: warmoot_rules::Fixture) -> bool { it.is_open }
    fn field_claims(it: warmoot_rules::Fixture) -> std::collections::BTreeMap<warmoot_rules::RealmId, warmoot_rules::BattleReport> { it.claims }
    fn field_agreed(it: warmoot_rules::Fixture) -> Option<warmoot_rules::BattleReport> { it.agreed }
    fn traits() where warmoot_rules::Fixture: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Fought {
    fn field_date(it: warmoot_rules::Fought) -> warmoot_rules::Date { it.date }
    fn field_hex(it: warmoot_rules::Fought) -> Option<warmoot_rules::Hex> { it.hex }
    fn field_realms(it: warmoot_rules::Fought) -> [warmoot_rules::RealmId; 2] { it.realms }
    fn field_winner(it: warmoot_rules::Fought) -> Option<warmoot_rules::RealmId> { it.winner }
    fn field_victory(it: warmoot_rules::Fought) -> Option<warmoot_rules::Victory> { it.victory }
    fn field_by_dice(it: warmoot_rules::Fought) -> bool { it.by_dice }
    fn traits() where warmoot_rules::Fought: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(date: warmoot_rules::Date, hex: Option<warmoot_rules::Hex>, realms: [warmoot_rules::RealmId; 2], winner: Option<warmoot_rules::RealmId>) -> warmoot_rules::Fought { <warmoot_rules::Fought>::new(date, hex, realms, winner) }
    fn call_title<'it>(it: &'it warmoot_rules::Fought, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::Fought>::title(it, campaign) }
    fn call_describe<'it>(it: &'it warmoot_rules::Fought, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::Fought>::describe(it, campaign) }
    fn call_opponent<'it>(it: &'it warmoot_rules::Fought, realm: warmoot_rules::RealmId) -> warmoot_rules::RealmId { <warmoot_rules::Fought>::opponent(it, realm) }
}

mod rules_Gait {
    fn variants(it: warmoot_rules::Gait) { use warmoot_rules::Gait as It; match it {
        It::Step => { const _: () = assert!(It::Step as i128 == 0); }
        It::SecondStep => { const _: () = assert!(It::SecondStep as i128 == 1); }
        It::Pursuit => { const _: () = assert!(It::Pursuit as i128 == 2); }
        It::Retreat => { const _: () = assert!(It::Retreat as i128 == 3); }
        It::Pushed => { const _: () = assert!(It::Pushed as i128 == 4); }
        It::Ruled => { const _: () = assert!(It::Ruled as i128 == 5); }
    } }
    fn traits() where warmoot_rules::Gait: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_General {
    fn field_banner(it: warmoot_rules::General) -> warmoot_rules::BannerId { it.banner }
    fn field_name(it: warmoot_rules::General) -> String { it.name }
    fn field_renown(it: warmoot_rules::General) -> u32 { it.renown }
    fn field_since(it: warmoot_rules::General) -> warmoot_rules::Date { it.since }
    fn field_battles(it: warmoot_rules::General) -> Vec<u32> { it.battles }
    fn traits() where warmoot_rules::General: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MAX_NAME: usize = warmoot_rules::General::MAX_NAME;
    fn call_rank<'it>(it: &'it warmoot_rules::General, rules: &warmoot_rules::ClubRules) -> warmoot_rules::Rank { <warmoot_rules::General>::rank(it, rules) }
    fn call_title<'it>(it: &'it warmoot_rules::General, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::General>::title(it, campaign) }
    fn call_history<'it>(it: &'it warmoot_rules::General, campaign: &warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::General>::history(it, campaign) }
    fn call_epitaph<'it>(it: &'it warmoot_rules::General, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::General>::epitaph(it, campaign) }
}

mod rules_Hazard {
    fn variants(it: warmoot_rules::Hazard) { use warmoot_rules::Hazard as It; match it {
        It::Terrain(field_0) => { let _: warmoot_rules::Terrain = field_0; }
        It::River => { }
        It::Spell(field_0) => { let _: warmoot_rules::Spell = field_0; }
        It::ForcedMarch => { }
        It::Ruin => { }
    } }
    fn traits() where warmoot_rules::Hazard: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_rules::Hazard) -> &'static str { <warmoot_rules::Hazard>::name(it) }
}

mod rules_Hex {
    fn literal(column: u8, row: u8) -> warmoot_rules::Hex { warmoot_rules::Hex { column, row } }
    fn traits() where String: From<warmoot_rules::Hex>, warmoot_rules::Hex: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + TryFrom<String, Error = warmoot_rules::BadHex> + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = warmoot_rules::BadHex> {}
    const fn call_new(column: u8, row: u8) -> warmoot_rules::Hex { <warmoot_rules::Hex>::new(column, row) }
    fn call_sides(it: warmoot_rules::Hex) -> [Option<warmoot_rules::Hex>; 6] { <warmoot_rules::Hex>::sides(it) }
    fn call_neighbours(it: warmoot_rules::Hex) -> impl Iterator<Item = warmoot_rules::Hex> { <warmoot_rules::Hex>::neighbours(it) }
    fn call_touches(it: warmoot_rules::Hex, other: warmoot_rules::Hex) -> bool { <warmoot_rules::Hex>::touches(it, other) }
    fn call_distance(it: warmoot_rules::Hex, other: warmoot_rules::Hex) -> u32 { <warmoot_rules::Hex>::distance(it, other) }
    fn call_letters(it: warmoot_rules::Hex) -> String { <warmoot_rules::Hex>::letters(it) }
    const fn call_for_raid(first: warmoot_rules::RealmId) -> warmoot_rules::Hex { <warmoot_rules::Hex>::for_raid(first) }
    const fn call_is_for_raid(it: warmoot_rules::Hex) -> bool { <warmoot_rules::Hex>::is_for_raid(it) }
}

mod rules_Hireling {
    fn variants(it: warmoot_rules::Hireling) { use warmoot_rules::Hireling as It; match it {
        It::Company => { }
        It::Shadow => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Hireling: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: &[warmoot_rules::Hireling] = warmoot_rules::Hireling::ALL;
    fn call_word(it: warmoot_rules::Hireling) -> &'static str { <warmoot_rules::Hireling>::word(it) }
    fn call_name(it: warmoot_rules::Hireling) -> &'static str { <warmoot_rules::Hireling>::name(it) }
    fn call_effect(it: warmoot_rules::Hireling, rules: &warmoot_rules::ClubRules) -> String { <warmoot_rules::Hireling>::effect(it, rules) }
}

mod rules_HouseRules {
    fn field_settings(it: warmoot_rules::HouseRules) -> warmoot_rules::Settings { it.settings }
    fn field_club(it: warmoot_rules::HouseRules) -> Option<warmoot_rules::ClubRules> { it.club }
    fn traits() where warmoot_rules::HouseRules: Clone + Default + Eq + From<warmoot_rules::Settings> + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(settings: warmoot_rules::Settings, club: Option<warmoot_rules::ClubRules>) -> warmoot_rules::HouseRules { <warmoot_rules::HouseRules>::new(settings, club) }
    fn call_list<'it>(it: &'it warmoot_rules::HouseRules) -> Vec<warmoot_rules::Setting> { <warmoot_rules::HouseRules>::list(it) }
    fn call_list_by_preset<'it>(it: &'it warmoot_rules::HouseRules) -> Vec<warmoot_rules::Setting> { <warmoot_rules::HouseRules>::list_by_preset(it) }
    fn call_with_economy(it: warmoot_rules::HouseRules, on: bool) -> warmoot_rules::HouseRules { <warmoot_rules::HouseRules>::with_economy(it, on) }
    fn call_with_club(it: warmoot_rules::HouseRules, club: Option<warmoot_rules::ClubRules>) -> warmoot_rules::HouseRules { <warmoot_rules::HouseRules>::with_club(it, club) }
    fn call_with_toml(it: warmoot_rules::HouseRules, text: &str) -> Result<warmoot_rules::HouseRules, warmoot_rules::SettingsError> { <warmoot_rules::HouseRules>::with_toml(it, text) }
    fn call_page<'it>(it: &'it warmoot_rules::HouseRules) -> &'it str { <warmoot_rules::HouseRules>::page(it) }
    fn call_with_page(it: warmoot_rules::HouseRules, page: &str) -> Result<warmoot_rules::HouseRules, warmoot_rules::SettingsError> { <warmoot_rules::HouseRules>::with_page(it, page) }
    fn call_to_toml<'it>(it: &'it warmoot_rules::HouseRules) -> String { <warmoot_rules::HouseRules>::to_toml(it) }
    fn call_set<'it>(it: &'it mut warmoot_rules::HouseRules, key: &str, value: u32) -> Result<(), warmoot_rules::SettingsError> { <warmoot_rules::HouseRules>::set(it, key, value) }
    fn call_check<'it>(it: &'it warmoot_rules::HouseRules) -> Result<(), warmoot_rules::SettingsError> { <warmoot_rules::HouseRules>::check(it) }
    fn call_changes_to<'it>(it: &'it warmoot_rules::HouseRules, new: &warmoot_rules::HouseRules) -> std::collections::BTreeMap<String, u32> { <warmoot_rules::HouseRules>::changes_to(it, new) }
    fn call_reference<'it>(it: &'it warmoot_rules::HouseRules) -> Vec<warmoot_rules::Rule> { <warmoot_rules::HouseRules>::reference(it) }
    fn call_reference_for<'it>(it: &'it warmoot_rules::HouseRules, has_teams: bool) -> Vec<warmoot_rules::Rule> { <warmoot_rules::HouseRules>::reference_for(it, has_teams) }
}

mod rules_Item {
    fn variants(it: warmoot_rules::Item) { use warmoot_rules::Item as It; match it {
        It::Magic { tier, name } => { let _: warmoot_rules::Tier = tier; let _: String = name; }
        It::Artefact(field_0) => { let _: warmoot_rules::Artefact = field_0; }
    } }
    fn traits() where warmoot_rules::Item: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name<'it>(it: &'it warmoot_rules::Item) -> &'it str { <warmoot_rules::Item>::name(it) }
}

mod rules_Ledger {
    fn literal(harvest: u32, windfalls: u32, banked: u32, estates: u32, old_debt: u32, agents: u32, purse: u32, debt: u32) -> warmoot_rules::Ledger { warmoot_rules::Ledger { harvest, windfalls, banked, estates, old_debt, agents, purse, debt } }
    fn traits() where warmoot_rules::Ledger: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Limit {
    fn literal(category: String, at_least: bool, percent: u32, points: u32) -> warmoot_rules::Limit { warmoot_rules::Limit { category, at_least, percent, points } }
    fn traits() where warmoot_rules::Limit: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name<'it>(it: &'it warmoot_rules::Limit) -> String { <warmoot_rules::Limit>::name(it) }
}

mod rules_Link {
    fn traits() where warmoot_rules::Link: Clone + Copy + Eq + From<[warmoot_rules::Hex; 2]> + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(argument_0: warmoot_rules::Hex, argument_1: warmoot_rules::Hex) -> warmoot_rules::Link { <warmoot_rules::Link>::new(argument_0, argument_1) }
    fn call_ends(it: warmoot_rules::Link) -> [warmoot_rules::Hex; 2] { <warmoot_rules::Link>::ends(it) }
}

mod rules_Map {
    fn literal(columns: u8, rows: u8, tiles: std::collections::BTreeMap<warmoot_rules::Hex, warmoot_rules::Tile>, roads: std::collections::BTreeSet<warmoot_rules::Link>, rivers: std::collections::BTreeSet<warmoot_rules::Link>) -> warmoot_rules::Map { warmoot_rules::Map { columns, rows, tiles, roads, rivers } }
    fn traits() where warmoot_rules::Map: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_plain(columns: u8, rows: u8) -> warmoot_rules::Map { <warmoot_rules::Map>::plain(columns, rows) }
    fn call_land<'it>(it: &'it warmoot_rules::Map) -> impl Iterator<Item = (warmoot_rules::Hex, &'it warmoot_rules::Tile)> { <warmoot_rules::Map>::land(it) }
    fn call_is_land<'it>(it: &'it warmoot_rules::Map, hex: warmoot_rules::Hex) -> bool { <warmoot_rules::Map>::is_land(it, hex) }
    fn call_land_around<'it>(it: &'it warmoot_rules::Map, hex: warmoot_rules::Hex) -> impl Iterator<Item = warmoot_rules::Hex> { <warmoot_rules::Map>::land_around(it, hex) }
    fn call_has_road<'it>(it: &'it warmoot_rules::Map, argument_1: warmoot_rules::Hex, argument_2: warmoot_rules::Hex) -> bool { <warmoot_rules::Map>::has_road(it, argument_1, argument_2) }
}

mod rules_Obstacle {
    fn variants(it: warmoot_rules::Obstacle) { use warmoot_rules::Obstacle as It; match it {
        It::Hill => { const _: () = assert!(It::Hill as i128 == 0); }
        It::Wall => { const _: () = assert!(It::Wall as i128 == 1); }
        It::Earthworks => { const _: () = assert!(It::Earthworks as i128 == 2); }
        It::Watchtower => { const _: () = assert!(It::Watchtower as i128 == 3); }
    } }
    fn traits() where warmoot_rules::Obstacle: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_rules::Obstacle) -> &'static str { <warmoot_rules::Obstacle>::name(it) }
}

mod rules_Order {
    fn variants(it: warmoot_rules::Order) { use warmoot_rules::Order as It; match it {
        It::Hold => { }
        It::Move(field_0) => { let _: warmoot_rules::Hex = field_0; }
        It::March(field_0, field_1) => { let _: warmoot_rules::Hex = field_0; let _: warmoot_rules::Hex = field_1; }
        It::Fortify => { }
        It::Raze => { }
        It::Recover => { }
    } }
    fn traits() where warmoot_rules::Order: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_path(it: warmoot_rules::Order) -> Vec<warmoot_rules::Hex> { <warmoot_rules::Order>::path(it) }
}

mod rules_OrderOffer {
    fn literal(order: warmoot_rules::Order, tests: Vec<warmoot_rules::Test>, odds: u32) -> warmoot_rules::OrderOffer { warmoot_rules::OrderOffer { order, tests, odds } }
    fn traits() where warmoot_rules::OrderOffer: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_OrdersAsk {
    fn literal(banners: Vec<warmoot_rules::BannerOffer>, scouts: Vec<warmoot_rules::ScoutOffer>, casters: Vec<u8>, sage: bool) -> warmoot_rules::OrdersAsk { warmoot_rules::OrdersAsk { banners, scouts, casters, sage } }
    fn traits() where warmoot_rules::OrdersAsk: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Pattern {
    fn variants(it: warmoot_rules::Pattern) { use warmoot_rules::Pattern as It; match it {
        It::Chevron => { const _: () = assert!(It::Chevron as i128 == 0); }
        It::Cross => { const _: () = assert!(It::Cross as i128 == 1); }
        It::Bend => { const _: () = assert!(It::Bend as i128 == 2); }
        It::Quarters => { const _: () = assert!(It::Quarters as i128 == 3); }
        It::Saltire => { const _: () = assert!(It::Saltire as i128 == 4); }
        It::Bars => { const _: () = assert!(It::Bars as i128 == 5); }
        It::Roundel => { const _: () = assert!(It::Roundel as i128 == 6); }
        It::Pale => { const _: () = assert!(It::Pale as i128 == 7); }
    } }
    fn traits() where warmoot_rules::Pattern: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Pattern; 8] = warmoot_rules::Pattern::ALL;
}

mod rules_Phase {
    fn variants(it: warmoot_rules::Phase) { use warmoot_rules::Phase as It; match it {
        It::Orders => { const _: () = assert!(It::Orders as i128 == 0); }
        It::Aftermath => { const _: () = assert!(It::Aftermath as i128 == 1); }
        It::Backfire => { const _: () = assert!(It::Backfire as i128 == 2); }
        It::Agents => { const _: () = assert!(It::Agents as i128 == 3); }
        It::Spending => { const _: () = assert!(It::Spending as i128 == 4); }
        It::Over => { const _: () = assert!(It::Over as i128 == 5); }
    } }
    fn traits() where warmoot_rules::Phase: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Point {
    fn variants(it: warmoot_rules::Point) { use warmoot_rules::Point as It; match it {
        It::Mine => { const _: () = assert!(It::Mine as i128 == 0); }
        It::Shrine => { const _: () = assert!(It::Shrine as i128 == 1); }
        It::StoneCircle => { const _: () = assert!(It::StoneCircle as i128 == 2); }
        It::Watchtower => { const _: () = assert!(It::Watchtower as i128 == 3); }
        It::Market => { const _: () = assert!(It::Market as i128 == 4); }
        It::Ferry => { const _: () = assert!(It::Ferry as i128 == 5); }
    } }
    fn traits() where warmoot_rules::Point: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Point; 6] = warmoot_rules::Point::ALL;
    fn call_name(it: warmoot_rules::Point) -> &'static str { <warmoot_rules::Point>::name(it) }
}

mod rules_Position {
    fn field_date(it: warmoot_rules::Position) -> warmoot_rules::Date { it.date }
    fn field_is_spending(it: warmoot_rules::Position) -> bool { it.is_spending }
    fn field_realms(it: warmoot_rules::Position) -> Vec<warmoot_rules::Realm> { it.realms }
    fn field_captors(it: warmoot_rules::Position) -> std::collections::BTreeMap<warmoot_rules::RealmId, warmoot_rules::RealmId> { it.captors }
    fn field_banners(it: warmoot_rules::Position) -> Vec<warmoot_rules::Banner> { it.banners }
    fn field_scouts(it: warmoot_rules::Position) -> Vec<warmoot_rules::Scout> { it.scouts }
    fn field_spells(it: warmoot_rules::Position) -> Vec<warmoot_rules::Enchantment> { it.spells }
    fn field_affairs(it: warmoot_rules::Position) -> warmoot_rules::Affairs { it.affairs }
    fn traits() where warmoot_rules::Position: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_after_muster(opening: &warmoot_rules::Campaign) -> warmoot_rules::Position { <warmoot_rules::Position>::after_muster(opening) }
    fn call_realm<'it>(it: &'it warmoot_rules::Position, realm: warmoot_rules::RealmId) -> warmoot_rules::Realm { <warmoot_rules::Position>::realm(it, realm) }
    fn call_realm_mut<'it>(it: &'it mut warmoot_rules::Position, realm: warmoot_rules::RealmId) -> &'it mut warmoot_rules::Realm { <warmoot_rules::Position>::realm_mut(it, realm) }
    fn call_toggle_banner<'it>(it: &'it mut warmoot_rules::Position, realm: warmoot_rules::RealmId, at: warmoot_rules::Hex) { <warmoot_rules::Position>::toggle_banner(it, realm, at) }
}

mod rules_Preset {
    fn variants(it: warmoot_rules::Preset) { use warmoot_rules::Preset as It; match it {
        It::AsWritten => { }
        It::Club => { }
        It::Everything => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Preset: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: &[warmoot_rules::Preset] = warmoot_rules::Preset::ALL;
    fn call_name(it: warmoot_rules::Preset) -> &'static str { <warmoot_rules::Preset>::name(it) }
    fn call_summary(it: warmoot_rules::Preset) -> &'static str { <warmoot_rules::Preset>::summary(it) }
}

mod rules_Purchase {
    fn literal(tier: warmoot_rules::Tier, name: String, reroll: bool) -> warmoot_rules::Purchase { warmoot_rules::Purchase { tier, name, reroll } }
    fn traits() where warmoot_rules::Purchase: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_RAID {
    const IT: u8 = warmoot_rules::RAID;
}

mod rules_Rank {
    fn variants(it: warmoot_rules::Rank) { use warmoot_rules::Rank as It; match it {
        It::Captain => { }
        It::Commander => { }
        It::Marshal => { }
        It::Warlord => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Rank: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_rules::Rank) -> &'static str { <warmoot_rules::Rank>::name(it) }
    fn call_points(it: warmoot_rules::Rank, rules: &warmoot_rules::ClubRules) -> u32 { <warmoot_rules::Rank>::points(it, rules) }
}

mod rules_Realm {
    fn literal(ruler: warmoot_rules::Ruler, capital: warmoot_rules::Hex, hq: Option<warmoot_rules::Hex>, removed: bool, scattered: std::collections::BTreeSet<u8>, battles_won: u32, gold: u32, debt: u32, windfalls: u32, banked: u32, ledger: Option<warmoot_rules::Ledger>, sage: bool, spies: Vec<warmoot_rules::Spy>, assassin: Option<warmoot_rules::RealmId>, armoury: Vec<warmoot_rules::Item>, commission: Option<warmoot_rules::Commission>) -> warmoot_rules::Realm { warmoot_rules::Realm { ruler, capital, hq, removed, scattered, battles_won, gold, debt, windfalls, banked, ledger, sage, spies, assassin, armoury, commission } }
    fn traits() where warmoot_rules::Realm: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_RealmId {
    fn literal(field_0: u8) -> warmoot_rules::RealmId { warmoot_rules::RealmId(field_0) }
    fn traits() where warmoot_rules::RealmId: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_index(it: warmoot_rules::RealmId) -> usize { <warmoot_rules::RealmId>::index(it) }
}

mod rules_Refusal {
    fn literal(rule: String, reason: String) -> warmoot_rules::Refusal { warmoot_rules::Refusal { rule, reason } }
    fn traits() where warmoot_rules::Refusal: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_RetreatOffer {
    fn literal(hex: warmoot_rules::Hex, occupied: bool) -> warmoot_rules::RetreatOffer { warmoot_rules::RetreatOffer { hex, occupied } }
    fn traits() where warmoot_rules::RetreatOffer: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Rule {
    fn literal(number: String, chapter: String, title: String, text: String) -> warmoot_rules::Rule { warmoot_rules::Rule { number, chapter, title, text } }
    fn traits() where warmoot_rules::Rule: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Ruler {
    fn literal(name: String, faction: warmoot_rules::Faction, shield: warmoot_rules::Shield) -> warmoot_rules::Ruler { warmoot_rules::Ruler { name, faction, shield } }
    fn traits() where warmoot_rules::Ruler: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Ruling {
    fn variants(it: warmoot_rules::Ruling) { use warmoot_rules::Ruling as It; match it {
        It::Hex { hex, to } => { let _: warmoot_rules::Hex = hex; let _: warmoot_rules::Correction = to; }
        It::MoveBanner { banner, to } => { let _: warmoot_rules::BannerId = banner; let _: warmoot_rules::Hex = to; }
        It::PlaceBanner { realm, at } => { let _: warmoot_rules::RealmId = realm; let _: warmoot_rules::Hex = at; }
        It::RemoveBanner(field_0) => { let _: warmoot_rules::BannerId = field_0; }
        It::Gold { realm, change } => { let _: warmoot_rules::RealmId = realm; let _: i32 = change; }
        It::Battle(field_0) => { let _: warmoot_rules::BattleReport = field_0; }
        It::VoidBattle(field_0) => { let _: warmoot_rules::Hex = field_0; }
        It::Settings(field_0) => { let _: std::collections::BTreeMap<String, u32> = field_0; }
        It::RemoveRealm(field_0) => { let _: warmoot_rules::RealmId = field_0; }
        It::Rename { realm, name } => { let _: warmoot_rules::RealmId = realm; let _: String = name; }
    } }
    fn traits() where warmoot_rules::Ruling: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MAX_GOLD: u32 = warmoot_rules::Ruling::MAX_GOLD;
    const MAX_NAME: usize = warmoot_rules::Ruling::MAX_NAME;
    fn call_settings(old: &warmoot_rules::Settings, new: &warmoot_rules::Settings) -> warmoot_rules::Ruling { <warmoot_rules::Ruling>::settings(old, new) }
    fn call_describe<'it>(it: &'it warmoot_rules::Ruling, campaign: &warmoot_rules::Campaign) -> String { <warmoot_rules::Ruling>::describe(it, campaign) }
    fn call_preview<'it>(it: &'it warmoot_rules::Ruling, campaign: &warmoot_rules::Campaign) -> Vec<String> { <warmoot_rules::Ruling>::preview(it, campaign) }
    const SYNTAX: &str = warmoot_rules::Ruling::SYNTAX;
    fn call_parse(campaign: &warmoot_rules::Campaign, words: &str) -> Result<warmoot_rules::Ruling, warmoot_rules::Refusal> { <warmoot_rules::Ruling>::parse(campaign, words) }
}

mod rules_Scout {
    fn literal(realm: warmoot_rules::RealmId, number: u8, at: warmoot_rules::Hex) -> warmoot_rules::Scout { warmoot_rules::Scout { realm, number, at } }
    fn traits() where warmoot_rules::Scout: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_ScoutOffer {
    fn literal(number: u8, at: warmoot_rules::Hex, moves: Vec<warmoot_rules::Hex>) -> warmoot_rules::ScoutOffer { warmoot_rules::ScoutOffer { number, at, moves } }
    fn traits() where warmoot_rules::ScoutOffer: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Season {
    fn variants(it: warmoot_rules::Season) { use warmoot_rules::Season as It; match it {
        It::Muster => { const _: () = assert!(It::Muster as i128 == 0); }
        It::Spring => { const _: () = assert!(It::Spring as i128 == 1); }
        It::Summer => { const _: () = assert!(It::Summer as i128 == 2); }
        It::Autumn => { const _: () = assert!(It::Autumn as i128 == 3); }
        It::Winter => { const _: () = assert!(It::Winter as i128 == 4); }
    } }
    fn traits() where warmoot_rules::Season: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Setting {
    fn literal(key: String, label: String, rule: String, min: u32, max: u32, value: u32, default: u32, switch: bool) -> warmoot_rules::Setting { warmoot_rules::Setting { key, label, rule, min, max, value, default, switch } }
    fn traits() where warmoot_rules::Setting: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Settings {
    fn literal(muster_gold: u32, starting_banners: u32, mine_income: u32, shrine_points: u32, market_bonus: u32, forest_need: u32, highland_need: u32, swamp_need: u32, river_need: u32, march_one_need: u32, march_two_need: u32, scout_cost: u32, scout_limit: u32, recover_need: u32, recover_bonus: u32, base_points: u32, fort_points: u32, hq_points: u32, support_points: u32, support_limit: u32, scout_points: u32, train_points: u32, bonus_cap: u32, characters_percent: u32, core_percent: u32, special_percent: u32, rare_percent: u32, mercenaries_percent: u32, allies_percent: u32, minor_margin: u32, major_margin: u32, crushing_margin: u32, crushing_percent: u32, massacre_margin: u32, auto_points_step: u32, auto_minor: u32, auto_major: u32, auto_crushing: u32, auto_massacre: u32, general_need: u32, train_cost: u32, train_bounty: u32, base_banners: u32, hexes_per_banner: u32, banner_limit: u32, years: u32, instant_win: bool, instant_win_percent: u32, hex_score: u32, village_score: u32, town_score: u32, city_score: u32, capital_score: u32, point_score: u32, floodwater_need: u32, omens_need: u32, quickening_gold: u32, warding_points: u32, harvest_gold: u32, murrain_need: u32, snows_need: u32, spell_range: u32, credit_percent: u32, spy_cost: u32, assassin_cost: u32, agitator_cost: u32, sage_cost: u32, spy_need: u32, assassin_need: u32, agitator_need: u32, income_need: u32, hex_value: u32, village_value: u32, town_value: u32, city_value: u32, capital_value: u32, minor_cost: u32, minor_need: u32, minor_points: u32, lesser_cost: u32, lesser_need: u32, lesser_points: u32, greater_cost: u32, greater_need: u32, greater_points: u32, artefact_cost: u32, stake_limit: u32, merchant_need: u32, merchant_profit_need: u32, merchant_profit: u32, economy: Option<warmoot_rules::economy::Figures>) -> warmoot_rules::Settings { warmoot_rules::Settings { muster_gold, starting_banners, mine_income, shrine_points, market_bonus, forest_need, highland_need, swamp_need, river_need, march_one_need, march_two_need, scout_cost, scout_limit, recover_need, recover_bonus, base_points, fort_points, hq_points, support_points, support_limit, scout_points, train_points, bonus_cap, characters_percent, core_percent, special_percent, rare_percent, mercenaries_percent, allies_percent, minor_margin, major_margin, crushing_margin, crushing_percent, massacre_margin, auto_points_step, auto_minor, auto_major, auto_crushing, auto_massacre, general_need, train_cost, train_bounty, base_banners, hexes_per_banner, banner_limit, years, instant_win, instant_win_percent, hex_score, village_score, town_score, city_score, capital_score, point_score, floodwater_need, omens_need, quickening_gold, warding_points, harvest_gold, murrain_need, snows_need, spell_range, credit_percent, spy_cost, assassin_cost, agitator_cost, sage_cost, spy_need, assassin_need, agitator_need, income_need, hex_value, village_value, town_value, city_value, capital_value, minor_cost, minor_need, minor_points, lesser_cost, lesser_need, lesser_points, greater_cost, greater_need, greater_points, artefact_cost, stake_limit, merchant_need, merchant_profit_need, merchant_profit, economy } }
    fn traits() where warmoot_rules::HouseRules: From<warmoot_rules::Settings>, warmoot_rules::Settings: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_from_toml(text: &str) -> Result<warmoot_rules::Settings, warmoot_rules::SettingsError> { <warmoot_rules::Settings>::from_toml(text) }
    fn call_with_toml(it: warmoot_rules::Settings, text: &str) -> Result<warmoot_rules::Settings, warmoot_rules::SettingsError> { <warmoot_rules::Settings>::with_toml(it, text) }
    fn call_to_toml<'it>(it: &'it warmoot_rules::Settings) -> String { <warmoot_rules::Settings>::to_toml(it) }
    fn call_set<'it>(it: &'it mut warmoot_rules::Settings, key: &str, value: u32) -> Result<(), warmoot_rules::SettingsError> { <warmoot_rules::Settings>::set(it, key, value) }
    fn call_check<'it>(it: &'it warmoot_rules::Settings) -> Result<(), warmoot_rules::SettingsError> { <warmoot_rules::Settings>::check(it) }
    fn call_list<'it>(it: &'it warmoot_rules::Settings) -> Vec<warmoot_rules::Setting> { <warmoot_rules::Settings>::list(it) }
    fn call_with_economy(it: warmoot_rules::Settings, on: bool) -> warmoot_rules::Settings { <warmoot_rules::Settings>::with_economy(it, on) }
    fn call_limits<'it>(it: &'it warmoot_rules::Settings, points: u32) -> Vec<warmoot_rules::Limit> { <warmoot_rules::Settings>::limits(it, points) }
}

mod rules_SettingsError {
    fn variants(it: warmoot_rules::SettingsError) { use warmoot_rules::SettingsError as It; match it {
        It::Syntax(field_0) => { let _: String = field_0; }
        It::Empty => { }
        It::Unknown(field_0) => { let _: String = field_0; }
        It::NoEconomy(field_0) => { let _: String = field_0; }
        It::Twice(field_0) => { let _: String = field_0; }
        It::Value { key, allowed, found } => { let _: String = key; let _: String = allowed; let _: String = found; }
        It::Order { lower, higher } => { let _: String = lower; let _: String = higher; }
    } }
    fn traits() where warmoot_rules::SettingsError: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe, warmoot_rules::SetupError: From<warmoot_rules::SettingsError> {}
}

mod rules_Settlement {
    fn variants(it: warmoot_rules::Settlement) { use warmoot_rules::Settlement as It; match it {
        It::Village => { const _: () = assert!(It::Village as i128 == 0); }
        It::Town => { const _: () = assert!(It::Town as i128 == 1); }
        It::City => { const _: () = assert!(It::City as i128 == 2); }
        It::Capital => { const _: () = assert!(It::Capital as i128 == 3); }
    } }
    fn traits() where warmoot_rules::Settlement: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Settlement; 4] = warmoot_rules::Settlement::ALL;
    fn call_name(it: warmoot_rules::Settlement) -> &'static str { <warmoot_rules::Settlement>::name(it) }
}

mod rules_Setup {
    fn literal(settings: warmoot_rules::Settings, map: warmoot_rules::Map, rulers: Vec<warmoot_rules::Ruler>) -> warmoot_rules::Setup { warmoot_rules::Setup { settings, map, rulers } }
    fn traits() where warmoot_rules::Setup: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_SetupError {
    fn variants(it: warmoot_rules::SetupError) { use warmoot_rules::SetupError as It; match it {
        It::Realms(field_0) => { let _: usize = field_0; }
        It::Settings(field_0) => { let _: warmoot_rules::SettingsError = field_0; }
        It::Map(field_0) => { let _: String = field_0; }
        It::Teams => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::SetupError: Clone + Eq + From<warmoot_rules::SettingsError> + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Shield {
    fn literal(tincture: warmoot_rules::Tincture, pattern: warmoot_rules::Pattern) -> warmoot_rules::Shield { warmoot_rules::Shield { tincture, pattern } }
    fn traits() where warmoot_rules::Shield: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const SET: usize = warmoot_rules::Shield::SET;
    fn call_apart_from(it: warmoot_rules::Shield, taken: &[warmoot_rules::Shield]) -> warmoot_rules::Shield { <warmoot_rules::Shield>::apart_from(it, taken) }
}

mod rules_Side {
    fn literal(banner: warmoot_rules::BannerId, base: u32, bonuses: Vec<warmoot_rules::Bonus>, over_cap: u32, points: u32, limits: Vec<warmoot_rules::Limit>, train: bool, spy: Option<warmoot_rules::Espionage>) -> warmoot_rules::Side { warmoot_rules::Side { banner, base, bonuses, over_cap, points, limits, train, spy } }
    fn traits() where warmoot_rules::Side: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Skill {
    fn variants(it: warmoot_rules::Skill) { use warmoot_rules::Skill as It; match it {
        It::Easy => { }
        It::Normal => { }
        It::Hard => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Skill: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: &[warmoot_rules::Skill] = warmoot_rules::Skill::ALL;
    fn call_name(it: warmoot_rules::Skill) -> &'static str { <warmoot_rules::Skill>::name(it) }
}

mod rules_Spell {
    fn variants(it: warmoot_rules::Spell) { use warmoot_rules::Spell as It; match it {
        It::Floodwater => { const _: () = assert!(It::Floodwater as i128 == 0); }
        It::DreadOmens => { const _: () = assert!(It::DreadOmens as i128 == 1); }
        It::Tremor => { const _: () = assert!(It::Tremor as i128 == 2); }
        It::FarSight => { const _: () = assert!(It::FarSight as i128 == 3); }
        It::Quickening => { const _: () = assert!(It::Quickening as i128 == 4); }
        It::Warding => { const _: () = assert!(It::Warding as i128 == 5); }
        It::BlightCrop => { const _: () = assert!(It::BlightCrop as i128 == 6); }
        It::GoldenHarvest => { const _: () = assert!(It::GoldenHarvest as i128 == 7); }
        It::Murrain => { const _: () = assert!(It::Murrain as i128 == 8); }
        It::EarlySnows => { const _: () = assert!(It::EarlySnows as i128 == 9); }
        It::Mending => { const _: () = assert!(It::Mending as i128 == 10); }
        It::Firestorm => { const _: () = assert!(It::Firestorm as i128 == 11); }
    } }
    fn traits() where warmoot_rules::Spell: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_table(season: warmoot_rules::Season) -> &'static [warmoot_rules::Spell] { <warmoot_rules::Spell>::table(season) }
    fn call_is_harmful(it: warmoot_rules::Spell) -> bool { <warmoot_rules::Spell>::is_harmful(it) }
    fn call_name(it: warmoot_rules::Spell) -> &'static str { <warmoot_rules::Spell>::name(it) }
    fn call_backfire_effect(it: warmoot_rules::Spell, argument_1: &warmoot_rules::Settings) -> String { <warmoot_rules::Spell>::backfire_effect(it, argument_1) }
    fn call_effect(it: warmoot_rules::Spell, argument_1: &warmoot_rules::Settings) -> String { <warmoot_rules::Spell>::effect(it, argument_1) }
}

mod rules_SpellOffer {
    fn literal(spell: warmoot_rules::Spell, banner: u8, from: warmoot_rules::Hex, targets: Vec<warmoot_rules::TargetOffer>) -> warmoot_rules::SpellOffer { warmoot_rules::SpellOffer { spell, banner, from, targets } }
    fn traits() where warmoot_rules::SpellOffer: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_SpendingAsk {
    fn literal(gold: u32, scout_cost: u32, scout_limit: u32, scout_hexes: Vec<warmoot_rules::Hex>, train_cost: u32, train_banners: Vec<u8>, tiers: Vec<warmoot_rules::TierOffer>, sage: bool, artefact_cost: u32, stake_limit: u32, last: bool) -> warmoot_rules::SpendingAsk { warmoot_rules::SpendingAsk { gold, scout_cost, scout_limit, scout_hexes, train_cost, train_banners, tiers, sage, artefact_cost, stake_limit, last } }
    fn traits() where warmoot_rules::SpendingAsk: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Spy {
    fn literal(rival: warmoot_rules::RealmId, safe: bool) -> warmoot_rules::Spy { warmoot_rules::Spy { rival, safe } }
    fn traits() where warmoot_rules::Spy: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Stalking {
    fn variants(it: warmoot_rules::Stalking) { use warmoot_rules::Stalking as It; match it {
        It::Stopped => { }
        It::Failed => { }
        It::Turned => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::Stalking: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Standing {
    fn literal(realm: warmoot_rules::RealmId, score: u32, battles_won: u32, capitals: u32, hexes: u32, banners: u32, value: u32) -> warmoot_rules::Standing { warmoot_rules::Standing { realm, score, battles_won, capitals, hexes, banners, value } }
    fn traits() where warmoot_rules::Standing: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Submissions {
    fn field_dispatches(it: warmoot_rules::Submissions) -> std::collections::BTreeMap<warmoot_rules::RealmId, warmoot_rules::Dispatch> { it.dispatches }
    fn field_reports(it: warmoot_rules::Submissions) -> Vec<warmoot_rules::BattleReport> { it.reports }
    fn field_claims(it: warmoot_rules::Submissions) -> Vec<(warmoot_rules::RealmId, warmoot_rules::BattleReport)> { it.claims }
    fn traits() where warmoot_rules::Submissions: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_TargetOffer {
    fn literal(hex: warmoot_rules::Hex, distance: u32, odds: u32) -> warmoot_rules::TargetOffer { warmoot_rules::TargetOffer { hex, distance, odds } }
    fn traits() where warmoot_rules::TargetOffer: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_TeamStanding {
    fn field_realms(it: warmoot_rules::TeamStanding) -> Vec<warmoot_rules::Standing> { it.realms }
    fn field_founders(it: warmoot_rules::TeamStanding) -> u32 { it.founders }
    fn traits() where warmoot_rules::TeamStanding: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_members<'it>(it: &'it warmoot_rules::TeamStanding) -> impl Iterator<Item = warmoot_rules::RealmId> { <warmoot_rules::TeamStanding>::members(it) }
    fn call_score<'it>(it: &'it warmoot_rules::TeamStanding) -> String { <warmoot_rules::TeamStanding>::score(it) }
}

mod rules_Terrain {
    fn variants(it: warmoot_rules::Terrain) { use warmoot_rules::Terrain as It; match it {
        It::Lowland => { const _: () = assert!(It::Lowland as i128 == 0); }
        It::Forest => { const _: () = assert!(It::Forest as i128 == 1); }
        It::Highland => { const _: () = assert!(It::Highland as i128 == 2); }
        It::Coast => { const _: () = assert!(It::Coast as i128 == 3); }
        It::Swamp => { const _: () = assert!(It::Swamp as i128 == 4); }
        It::RiverValley => { const _: () = assert!(It::RiverValley as i128 == 5); }
        It::Sea => { const _: () = assert!(It::Sea as i128 == 6); }
    } }
    fn traits() where warmoot_rules::Terrain: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Terrain; 7] = warmoot_rules::Terrain::ALL;
    fn call_name(it: warmoot_rules::Terrain) -> &'static str { <warmoot_rules::Terrain>::name(it) }
}

mod rules_Test {
    fn literal(need: u32, hazard: warmoot_rules::Hazard, reroll: bool) -> warmoot_rules::Test { warmoot_rules::Test { need, hazard, reroll } }
    fn traits() where warmoot_rules::Test: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Tier {
    fn variants(it: warmoot_rules::Tier) { use warmoot_rules::Tier as It; match it {
        It::Minor => { const _: () = assert!(It::Minor as i128 == 0); }
        It::Lesser => { const _: () = assert!(It::Lesser as i128 == 1); }
        It::Greater => { const _: () = assert!(It::Greater as i128 == 2); }
    } }
    fn traits() where warmoot_rules::Tier: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Tier; 3] = warmoot_rules::Tier::ALL;
    fn call_name(it: warmoot_rules::Tier) -> &'static str { <warmoot_rules::Tier>::name(it) }
}

mod rules_TierOffer {
    fn literal(tier: warmoot_rules::Tier, cost: u32, points: u32, need: u32, odds: u32) -> warmoot_rules::TierOffer { warmoot_rules::TierOffer { tier, cost, points, need, odds } }
    fn traits() where warmoot_rules::TierOffer: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Tile {
    fn literal(terrain: warmoot_rules::Terrain, river: bool, bridge: bool, fort: bool, razed: bool, settlement: Option<warmoot_rules::Settlement>, point: Option<warmoot_rules::Point>, owner: Option<warmoot_rules::RealmId>, name: String, lore: String) -> warmoot_rules::Tile { warmoot_rules::Tile { terrain, river, bridge, fort, razed, settlement, point, owner, name, lore } }
    fn traits() where warmoot_rules::Tile: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Tincture {
    fn variants(it: warmoot_rules::Tincture) { use warmoot_rules::Tincture as It; match it {
        It::Red => { const _: () = assert!(It::Red as i128 == 0); }
        It::Blue => { const _: () = assert!(It::Blue as i128 == 1); }
        It::Gold => { const _: () = assert!(It::Gold as i128 == 2); }
        It::Green => { const _: () = assert!(It::Green as i128 == 3); }
        It::Purple => { const _: () = assert!(It::Purple as i128 == 4); }
        It::Black => { const _: () = assert!(It::Black as i128 == 5); }
        It::Orange => { const _: () = assert!(It::Orange as i128 == 6); }
        It::Teal => { const _: () = assert!(It::Teal as i128 == 7); }
    } }
    fn traits() where warmoot_rules::Tincture: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Tincture; 8] = warmoot_rules::Tincture::ALL;
}

mod rules_Topic {
    fn variants(it: warmoot_rules::Topic) { use warmoot_rules::Topic as It; match it {
        It::Defaults => { const _: () = assert!(It::Defaults as i128 == 0); }
        It::Movement => { const _: () = assert!(It::Movement as i128 == 1); }
        It::Works => { const _: () = assert!(It::Works as i128 == 2); }
        It::Battles => { const _: () = assert!(It::Battles as i128 == 3); }
        It::Realms => { const _: () = assert!(It::Realms as i128 == 4); }
        It::Magic => { const _: () = assert!(It::Magic as i128 == 5); }
        It::Winter => { const _: () = assert!(It::Winter as i128 == 6); }
    } }
    fn traits() where warmoot_rules::Topic: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Topic; 7] = warmoot_rules::Topic::ALL;
    fn call_name(it: warmoot_rules::Topic) -> &'static str { <warmoot_rules::Topic>::name(it) }
}

mod rules_TrainChoice {
    fn variants(it: warmoot_rules::TrainChoice) { use warmoot_rules::TrainChoice as It; match it {
        It::Rerolls => { const _: () = assert!(It::Rerolls as i128 == 0); }
        It::Scenario => { const _: () = assert!(It::Scenario as i128 == 1); }
        It::FirstTurn => { const _: () = assert!(It::FirstTurn as i128 == 2); }
    } }
    fn traits() where warmoot_rules::TrainChoice: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::TrainChoice; 3] = warmoot_rules::TrainChoice::ALL;
    fn call_effect(it: warmoot_rules::TrainChoice) -> &'static str { <warmoot_rules::TrainChoice>::effect(it) }
}

mod rules_Verdict {
    fn variants(it: warmoot_rules::Verdict) { use warmoot_rules::Verdict as It; match it {
        It::Draw => { }
        It::Won(field_0, field_1) => { let _: warmoot_rules::RealmId = field_0; let _: warmoot_rules::Victory = field_1; }
    } }
    fn traits() where warmoot_rules::Verdict: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_Victory {
    fn variants(it: warmoot_rules::Victory) { use warmoot_rules::Victory as It; match it {
        It::Minor => { const _: () = assert!(It::Minor as i128 == 0); }
        It::Major => { const _: () = assert!(It::Major as i128 == 1); }
        It::Crushing => { const _: () = assert!(It::Crushing as i128 == 2); }
        It::Massacre => { const _: () = assert!(It::Massacre as i128 == 3); }
    } }
    fn traits() where warmoot_rules::Victory: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::Victory; 4] = warmoot_rules::Victory::ALL;
    fn call_name(it: warmoot_rules::Victory) -> &'static str { <warmoot_rules::Victory>::name(it) }
}

mod rules_What {
    fn variants(it: warmoot_rules::What) { use warmoot_rules::What as It; match it {
        It::Refused(field_0) => { let _: warmoot_rules::Refusal = field_0; }
        It::Defaulted { to, absent } => { let _: warmoot_rules::Fallback = to; let _: bool = absent; }
        It::Ruled { ruling, text } => { let _: Box<warmoot_rules::Ruling> = ruling; let _: String = text; }
        It::SetAside { text, refusal } => { let _: String = text; let _: warmoot_rules::Refusal = refusal; }
        It::Minuted(field_0) => { let _: String = field_0; }
        It::Ordered(field_0) => { let _: warmoot_rules::Order = field_0; }
        It::ForcedMarch { hexes } => { let _: u32 = hexes; }
        It::Tested { test, passed } => { let _: warmoot_rules::Test = test; let _: bool = passed; }
        It::Swap { winner } => { let _: Option<warmoot_rules::RealmId> = winner; }
        It::Ranked => { }
        It::Blocked { by_friend } => { let _: bool = by_friend; }
        It::Moved(field_0) => { let _: warmoot_rules::Gait = field_0; }
        It::Claimed => { }
        It::ScoutMoved { scout } => { let _: u8 = scout; }
        It::ScoutLost { scout } => { let _: u8 = scout; }
        It::Fortified => { }
        It::Razed { fort } => { let _: bool = fort; }
        It::Recovery { need, restored } => { let _: u32 = need; let _: bool = restored; }
        It::Interrupted(field_0) => { let _: warmoot_rules::Order = field_0; }
        It::BattleDrawn(field_0) => { let _: Box<warmoot_rules::Battle> = field_0; }
        It::Obstacles(field_0) => { let _: warmoot_rules::Obstacle = field_0; }
        It::Spied(field_0) => { let _: warmoot_rules::Espionage = field_0; }
        It::TrainUsed(field_0) => { let _: warmoot_rules::TrainChoice = field_0; }
        It::Reported(field_0) => { let _: warmoot_rules::Finish = field_0; }
        It::Judged(field_0) => { let _: warmoot_rules::Finish = field_0; }
        It::AutoResolved { bonuses } => { let _: [u32; 2] = bonuses; }
        It::Won(field_0) => { let _: warmoot_rules::Victory = field_0; }
        It::Drawn => { }
        It::General { survived } => { let _: bool = survived; }
        It::TrainCaptured { bounty } => { let _: u32 = bounty; }
        It::Scattered { massacred } => { let _: bool = massacred; }
        It::Pursues => { }
        It::Raised { reformed } => { let _: bool = reformed; }
        It::Disbanded => { }
        It::HqMoved { capital } => { let _: bool = capital; }
        It::Fallen => { }
        It::Returned => { }
        It::Removed => { }
        It::Scores(field_0) => { let _: Vec<u32> = field_0; }
        It::CampaignWon { winners, by_capitals } => { let _: Vec<warmoot_rules::RealmId> = winners; let _: bool = by_capitals; }
        It::SpellRolled(field_0) => { let _: warmoot_rules::Spell = field_0; }
        It::SpellLost(field_0) => { let _: warmoot_rules::Spell = field_0; }
        It::SpellCast { spell, distance, landed } => { let _: warmoot_rules::Spell = spell; let _: u32 = distance; let _: bool = landed; }
        It::Backfired(field_0) => { let _: warmoot_rules::Spell = field_0; }
        It::SpellStruck { spell, effect } => { let _: warmoot_rules::Spell = spell; let _: warmoot_rules::Effect = effect; }
        It::SpellFaded(field_0) => { let _: warmoot_rules::Spell = field_0; }
        It::Hired { agent, cost } => { let _: warmoot_rules::Agent = agent; let _: u32 = cost; }
        It::Assassination { quarry, outcome } => { let _: warmoot_rules::Agent = quarry; let _: warmoot_rules::Attempt = outcome; }
        It::AssassinWaits => { }
        It::Agitated { caught } => { let _: bool = caught; }
        It::SageTested { fraud } => { let _: bool = fraud; }
        It::AgentLeft(field_0) => { let _: warmoot_rules::Agent = field_0; }
        It::Income { need, gold, spell } => { let _: u32 = need; let _: u32 = gold; let _: Option<warmoot_rules::Spell> = spell; }
        It::Accounts(field_0) => { let _: warmoot_rules::Ledger = field_0; }
        It::ScoutPlaced { scout, cost } => { let _: u8 = scout; let _: u32 = cost; }
        It::TrainBought { cost } => { let _: u32 = cost; }
        It::PaidOff { scouts, trains } => { let _: u32 = scouts; let _: u32 = trains; }
        It::ItemSought { tier, name, cost, need, found } => { let _: warmoot_rules::Tier = tier; let _: String = name; let _: u32 = cost; let _: u32 = need; let _: bool = found; }
        It::Commissioned { artefact, cost } => { let _: warmoot_rules::Artefact = artefact; let _: u32 = cost; }
        It::Empowered(field_0) => { let _: warmoot_rules::Artefact = field_0; }
        It::ArtefactDue { artefact, delivered } => { let _: warmoot_rules::Artefact = artefact; let _: bool = delivered; }
        It::Staked { stake, banked } => { let _: u32 = stake; let _: u32 = banked; }
        It::GoldLost(field_0) => { let _: u32 = field_0; }
        It::Estate(field_0) => { let _: warmoot_rules::economy::Entry = field_0; }
        It::Affair(field_0) => { let _: warmoot_rules::Affair = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_rules::What: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_bot_decide {
    fn call_decide(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, dice: &mut warmoot_rules::Dice) -> warmoot_rules::Decisions { warmoot_rules::bot::decide(campaign, realm, dice) }
}

mod rules_bot_dispatch {
    fn call_dispatch(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, skill: warmoot_rules::Skill, dice: &mut warmoot_rules::Dice) -> warmoot_rules::Dispatch { warmoot_rules::bot::dispatch(campaign, realm, skill, dice) }
}

mod rules_chronicle {
    fn call_chronicle<'a>(campaign: &warmoot_rules::Campaign, events: impl IntoIterator<Item = &'a warmoot_rules::Event>) -> String { warmoot_rules::chronicle(campaign, events) }
}

mod rules_economy_Account {
    fn field_opening(it: warmoot_rules::economy::Account) -> i64 { it.opening }
    fn field_changes(it: warmoot_rules::economy::Account) -> std::collections::BTreeMap<warmoot_rules::economy::Heading, i64> { it.changes }
    fn field_closing(it: warmoot_rules::economy::Account) -> i64 { it.closing }
    fn traits() where warmoot_rules::economy::Account: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_is_empty<'it>(it: &'it warmoot_rules::economy::Account) -> bool { <warmoot_rules::economy::Account>::is_empty(it) }
}

mod rules_economy_Building {
    fn variants(it: warmoot_rules::economy::Building) { use warmoot_rules::economy::Building as It; match it {
        It::Bridge => { const _: () = assert!(It::Bridge as i128 == 0); }
        It::House => { const _: () = assert!(It::House as i128 == 1); }
        It::Stockade => { const _: () = assert!(It::Stockade as i128 == 2); }
        It::Fort => { const _: () = assert!(It::Fort as i128 == 3); }
        It::Riverboat => { const _: () = assert!(It::Riverboat as i128 == 4); }
        It::FishingBoat => { const _: () = assert!(It::FishingBoat as i128 == 5); }
        It::Transport => { const _: () = assert!(It::Transport as i128 == 6); }
        It::Warship => { const _: () = assert!(It::Warship as i128 == 7); }
    } }
    fn traits() where warmoot_rules::economy::Building: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_effect(it: warmoot_rules::economy::Building, argument_1: &warmoot_rules::economy::Figures) -> String { <warmoot_rules::economy::Building>::effect(it, argument_1) }
    const ON_LAND: [warmoot_rules::economy::Building; 4] = warmoot_rules::economy::Building::ON_LAND;
    const BOATS: [warmoot_rules::economy::Building; 4] = warmoot_rules::economy::Building::BOATS;
    fn call_name(it: warmoot_rules::economy::Building) -> &'static str { <warmoot_rules::economy::Building>::name(it) }
    fn call_counted(it: warmoot_rules::economy::Building, count: i64) -> String { <warmoot_rules::economy::Building>::counted(it, count) }
}

mod rules_economy_CROWN {
    const IT: i64 = warmoot_rules::economy::CROWN;
}

mod rules_economy_Cause {
    fn variants(it: warmoot_rules::economy::Cause) { use warmoot_rules::economy::Cause as It; match it {
        It::Granted => { }
        It::Unplanned { muster } => { let _: bool = muster; }
        It::Assigned(field_0) => { let _: Option<warmoot_rules::economy::Work> = field_0; }
        It::Dismissed => { }
        It::Worked(field_0) => { let _: warmoot_rules::economy::Trade = field_0; }
        It::Sown => { }
        It::Ripened { drought } => { let _: bool = drought; }
        It::Blighted => { }
        It::Bred => { }
        It::Wintered => { }
        It::Deforested => { }
        It::Spent => { }
        It::MoatDug => { }
        It::Stranded => { }
        It::Spoiled => { }
        It::Sold => { }
        It::Bought => { }
        It::Carts(field_0) => { let _: u32 = field_0; }
        It::Fed => { }
        It::Slaughtered { unfed } => { let _: bool = unfed; }
        It::Built { building, count } => { let _: warmoot_rules::economy::Building = building; let _: u32 = count; }
        It::Village => { }
        It::Exchanged(field_0) => { let _: u32 = field_0; }
        It::Lapsed => { }
        It::Razed => { }
        It::Captured => { }
    } }
    fn traits() where warmoot_rules::economy::Cause: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_trade(it: warmoot_rules::economy::Cause) -> Option<warmoot_rules::economy::Trade> { <warmoot_rules::economy::Cause>::trade(it) }
    fn call_label(it: warmoot_rules::economy::Cause) -> Option<&'static str> { <warmoot_rules::economy::Cause>::label(it) }
}

mod rules_economy_Economy {
    fn literal(sites: std::collections::BTreeMap<warmoot_rules::Hex, warmoot_rules::economy::Site>, estates: std::collections::BTreeMap<warmoot_rules::RealmId, warmoot_rules::economy::Estate>) -> warmoot_rules::economy::Economy { warmoot_rules::economy::Economy { sites, estates } }
    fn traits() where warmoot_rules::economy::Economy: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Entry {
    fn literal(cause: warmoot_rules::economy::Cause, wares: Vec<(warmoot_rules::economy::Ware, i64)>, worth: i64, money: i64) -> warmoot_rules::economy::Entry { warmoot_rules::economy::Entry { cause, wares, worth, money } }
    fn traits() where warmoot_rules::economy::Entry: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Estate {
    fn literal(stores: warmoot_rules::economy::Store, keep: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, carts: i64, boats: std::collections::BTreeMap<warmoot_rules::economy::Building, i64>) -> warmoot_rules::economy::Estate { warmoot_rules::economy::Estate { stores, keep, carts, boats } }
    fn traits() where warmoot_rules::economy::Estate: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_boats<'it>(it: &'it warmoot_rules::economy::Estate, kind: warmoot_rules::economy::Building) -> i64 { <warmoot_rules::economy::Estate>::boats(it, kind) }
}

mod rules_economy_Estates {
    fn field_campaign(it: warmoot_rules::economy::Estates<'static>) -> &'static warmoot_rules::Campaign { it.campaign }
    fn field_figures(it: warmoot_rules::economy::Estates<'static>) -> &'static warmoot_rules::economy::Figures { it.figures }
    fn traits() where warmoot_rules::economy::Estates<'static>: Clone + Copy + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_forecast<'own>(it: warmoot_rules::economy::Estates<'own>, realm: warmoot_rules::RealmId, plan: &warmoot_rules::economy::Plan) -> Option<warmoot_rules::economy::Forecast> { <warmoot_rules::economy::Estates<'own>>::forecast(it, realm, plan) }
    fn call_site<'a>(it: warmoot_rules::economy::Estates<'a>, hex: warmoot_rules::Hex) -> &'a warmoot_rules::economy::Site { <warmoot_rules::economy::Estates<'a>>::site(it, hex) }
    fn call_estate<'a>(it: warmoot_rules::economy::Estates<'a>, realm: warmoot_rules::RealmId) -> &'a warmoot_rules::economy::Estate { <warmoot_rules::economy::Estates<'a>>::estate(it, realm) }
    fn call_crews<'a>(it: warmoot_rules::economy::Estates<'a>, realm: warmoot_rules::RealmId) -> usize { <warmoot_rules::economy::Estates<'a>>::crews(it, realm) }
    fn call_posts<'a>(it: warmoot_rules::economy::Estates<'a>, realm: warmoot_rules::RealmId) -> Vec<(warmoot_rules::Hex, warmoot_rules::economy::Work)> { <warmoot_rules::economy::Estates<'a>>::posts(it, realm) }
    fn call_land_value<'a>(it: warmoot_rules::economy::Estates<'a>, hex: warmoot_rules::Hex) -> i64 { <warmoot_rules::economy::Estates<'a>>::land_value(it, hex) }
    fn call_pasture<'a>(it: warmoot_rules::economy::Estates<'a>, hex: warmoot_rules::Hex, animal: warmoot_rules::economy::Ware) -> i64 { <warmoot_rules::economy::Estates<'a>>::pasture(it, hex, animal) }
    fn call_works<'a>(it: warmoot_rules::economy::Estates<'a>, hex: warmoot_rules::Hex) -> Vec<warmoot_rules::economy::Work> { <warmoot_rules::economy::Estates<'a>>::works(it, hex) }
    fn call_room_for<'a>(it: warmoot_rules::economy::Estates<'a>, realm: warmoot_rules::RealmId, building: warmoot_rules::economy::Building, at: Option<warmoot_rules::Hex>) -> Result<u32, warmoot_rules::Refusal> { <warmoot_rules::economy::Estates<'a>>::room_for(it, realm, building, at) }
    fn call_prospect<'own>(it: warmoot_rules::economy::Estates<'own>, hex: warmoot_rules::Hex, work: warmoot_rules::economy::Work) -> warmoot_rules::economy::Prospect { <warmoot_rules::economy::Estates<'own>>::prospect(it, hex, work) }
    fn call_expected<'own>(it: warmoot_rules::economy::Estates<'own>, realm: warmoot_rules::RealmId) -> i64 { <warmoot_rules::economy::Estates<'own>>::expected(it, realm) }
    fn call_carts_needed<'own>(it: warmoot_rules::economy::Estates<'own>, realm: warmoot_rules::RealmId) -> i64 { <warmoot_rules::economy::Estates<'own>>::carts_needed(it, realm) }
    fn call_has_a_future<'own>(it: warmoot_rules::economy::Estates<'own>) -> bool { <warmoot_rules::economy::Estates<'own>>::has_a_future(it) }
    fn call_suggest<'own>(it: warmoot_rules::economy::Estates<'own>, realm: warmoot_rules::RealmId) -> warmoot_rules::economy::Plan { <warmoot_rules::economy::Estates<'own>>::suggest(it, realm) }
    fn call_suggest_around<'own>(it: warmoot_rules::economy::Estates<'own>, realm: warmoot_rules::RealmId, draft: &warmoot_rules::economy::Plan) -> warmoot_rules::economy::Plan { <warmoot_rules::economy::Estates<'own>>::suggest_around(it, realm, draft) }
    fn call_describe<'own>(it: warmoot_rules::economy::Estates<'own>, realm: warmoot_rules::RealmId) -> Vec<String> { <warmoot_rules::economy::Estates<'own>>::describe(it, realm) }
    fn call_facts<'own>(it: warmoot_rules::economy::Estates<'own>, hex: warmoot_rules::Hex) -> Vec<String> { <warmoot_rules::economy::Estates<'own>>::facts(it, hex) }
}

mod rules_economy_Figures {
    fn literal(muster_crowns: u32, buying_percent: u32, timber_price: u32, stone_price: u32, iron_price: u32, silver_price: u32, gold_ore_price: u32, gems_price: u32, crops_price: u32, food_price: u32, wool_price: u32, village_crews: u32, town_crews: u32, city_crews: u32, forest_least: u32, forest_most: u32, spring_timber: u32, summer_timber: u32, autumn_timber: u32, winter_timber: u32, regrowth_percent: u32, stone_least: u32, stone_most: u32, spring_stone: u32, summer_stone: u32, autumn_stone: u32, winter_stone: u32, highlands_per_mine: u32, iron_share: u32, silver_share: u32, gold_ore_share: u32, gems_share: u32, iron_yield: u32, silver_yield: u32, gold_ore_yield: u32, gems_yield: u32, winter_mining_percent: u32, land_value: u32, swamp_loss: u32, highland_loss: u32, forest_loss: u32, field_crops: u32, drought_need: u32, weather_percent: u32, spoil_seasons: u32, sheep_price: u32, cattle_price: u32, pigs_price: u32, horses_price: u32, warhorses_price: u32, sheep_room: u32, cattle_room: u32, pigs_room: u32, horses_room: u32, growth_on_1: u32, growth_on_2: u32, growth_on_3: u32, growth_on_4: u32, growth_on_5: u32, growth_on_6: u32, wool_yield: u32, meat_yield: u32, sheep_feed: u32, cattle_feed: u32, pigs_feed: u32, horse_feed_price: u32, warhorse_feed_price: u32, wintering_need: u32, winter_loss_percent: u32, cart_price: u32, trips: u32, stone_load: u32, cart_load: u32, riverboat_load: u32, transport_load: u32, bridge_timber: u32, house_timber: u32, village_houses: u32, stockade_timber: u32, fort_stone: u32, riverboat_timber: u32, fishing_boat_timber: u32, fishing_yield: u32, transport_timber: u32, warship_timber: u32, warship_points: u32, moat_seasons: u32, moat_points: u32, crowns_per_gold: u32, gold_limit: u32, income_per_gold: u32) -> warmoot_rules::economy::Figures { warmoot_rules::economy::Figures { muster_crowns, buying_percent, timber_price, stone_price, iron_price, silver_price, gold_ore_price, gems_price, crops_price, food_price, wool_price, village_crews, town_crews, city_crews, forest_least, forest_most, spring_timber, summer_timber, autumn_timber, winter_timber, regrowth_percent, stone_least, stone_most, spring_stone, summer_stone, autumn_stone, winter_stone, highlands_per_mine, iron_share, silver_share, gold_ore_share, gems_share, iron_yield, silver_yield, gold_ore_yield, gems_yield, winter_mining_percent, land_value, swamp_loss, highland_loss, forest_loss, field_crops, drought_need, weather_percent, spoil_seasons, sheep_price, cattle_price, pigs_price, horses_price, warhorses_price, sheep_room, cattle_room, pigs_room, horses_room, growth_on_1, growth_on_2, growth_on_3, growth_on_4, growth_on_5, growth_on_6, wool_yield, meat_yield, sheep_feed, cattle_feed, pigs_feed, horse_feed_price, warhorse_feed_price, wintering_need, winter_loss_percent, cart_price, trips, stone_load, cart_load, riverboat_load, transport_load, bridge_timber, house_timber, village_houses, stockade_timber, fort_stone, riverboat_timber, fishing_boat_timber, fishing_yield, transport_timber, warship_timber, warship_points, moat_seasons, moat_points, crowns_per_gold, gold_limit, income_per_gold } }
    fn traits() where warmoot_rules::economy::Figures: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_second_edition() -> warmoot_rules::economy::Figures { <warmoot_rules::economy::Figures>::second_edition() }
    fn call_price<'it>(it: &'it warmoot_rules::economy::Figures, ware: warmoot_rules::economy::Ware) -> i64 { <warmoot_rules::economy::Figures>::price(it, ware) }
    fn call_cost<'it>(it: &'it warmoot_rules::economy::Figures, ware: warmoot_rules::economy::Ware, amount: i64) -> i64 { <warmoot_rules::economy::Figures>::cost(it, ware, amount) }
    fn call_materials<'it>(it: &'it warmoot_rules::economy::Figures, building: warmoot_rules::economy::Building) -> (warmoot_rules::economy::Ware, i64) { <warmoot_rules::economy::Figures>::materials(it, building) }
    fn call_feed<'it>(it: &'it warmoot_rules::economy::Figures, animal: warmoot_rules::economy::Ware, head: i64) -> (i64, i64) { <warmoot_rules::economy::Figures>::feed(it, animal, head) }
}

mod rules_economy_Flock {
    fn literal(animal: warmoot_rules::economy::Ware, head: u32) -> warmoot_rules::economy::Flock { warmoot_rules::economy::Flock { animal, head } }
    fn traits() where warmoot_rules::economy::Flock: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Forecast {
    fn literal(after: warmoot_rules::Campaign, events: Vec<warmoot_rules::Event>, gold: u32, warnings: Vec<String>) -> warmoot_rules::economy::Forecast { warmoot_rules::economy::Forecast { after, events, gold, warnings } }
    fn traits() where warmoot_rules::economy::Forecast: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Heading {
    fn variants(it: warmoot_rules::economy::Heading) { use warmoot_rules::economy::Heading as It; match it {
        It::Earned(field_0) => { let _: warmoot_rules::economy::Trade = field_0; }
        It::Born => { }
        It::Captured => { }
        It::AnimalsBought => { }
        It::AnimalsSold => { }
        It::Slaughter => { }
        It::Spent => { }
        It::Lost => { }
        It::IntoGold => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::economy::Heading: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_name(it: warmoot_rules::economy::Heading) -> &'static str { <warmoot_rules::economy::Heading>::name(it) }
}

mod rules_economy_Herd {
    fn literal(animal: warmoot_rules::economy::Ware, head: i64, new: i64) -> warmoot_rules::economy::Herd { warmoot_rules::economy::Herd { animal, head, new } }
    fn traits() where warmoot_rules::economy::Herd: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Plan {
    fn literal(crews: std::collections::BTreeMap<warmoot_rules::Hex, Option<warmoot_rules::economy::Work>>, herds: std::collections::BTreeMap<warmoot_rules::Hex, warmoot_rules::economy::Flock>, slaughter: std::collections::BTreeMap<warmoot_rules::Hex, u32>, sell: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, buy: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, keep: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, carts: u32, projects: Vec<warmoot_rules::economy::Project>) -> warmoot_rules::economy::Plan { warmoot_rules::economy::Plan { crews, herds, slaughter, sell, buy, keep, carts, projects } }
    fn traits() where warmoot_rules::economy::Plan: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const COMPANY: u32 = warmoot_rules::economy::Plan::COMPANY;
    const MOST: u32 = warmoot_rules::economy::Plan::MOST;
    const SYNTAX: &str = warmoot_rules::economy::Plan::SYNTAX;
}

mod rules_economy_Project {
    fn literal(building: warmoot_rules::economy::Building, at: Option<warmoot_rules::Hex>, count: u32) -> warmoot_rules::economy::Project { warmoot_rules::economy::Project { building, at, count } }
    fn traits() where warmoot_rules::economy::Project: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Prospect {
    fn literal(work: warmoot_rules::economy::Work, ware: Option<warmoot_rules::economy::Ware>, amount: i64, worth: i64, carts: i64) -> warmoot_rules::economy::Prospect { warmoot_rules::economy::Prospect { work, ware, amount, worth, carts } }
    fn traits() where warmoot_rules::economy::Prospect: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_describe<'it>(it: &'it warmoot_rules::economy::Prospect, estates: warmoot_rules::economy::Estates<'_>) -> String { <warmoot_rules::economy::Prospect>::describe(it, estates) }
}

mod rules_economy_SeasonTotals {
    fn literal(earned: std::collections::BTreeMap<warmoot_rules::economy::Trade, i64>, captured: i64, spent: i64, lost: i64, gold: u32) -> warmoot_rules::economy::SeasonTotals { warmoot_rules::economy::SeasonTotals { earned, captured, spent, lost, gold } }
    fn traits() where warmoot_rules::economy::SeasonTotals: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_Site {
    fn literal(forest: i64, timber: i64, felled: i64, stone: i64, mine: Option<warmoot_rules::economy::Ware>, crew: Option<warmoot_rules::economy::Work>, sown: bool, herd: Option<warmoot_rules::economy::Herd>, pile: warmoot_rules::economy::Store, houses: u32, stockade: bool, moat: bool, dug: u32) -> warmoot_rules::economy::Site { warmoot_rules::economy::Site { forest, timber, felled, stone, mine, crew, sown, herd, pile, houses, stockade, moat, dug } }
    fn traits() where warmoot_rules::economy::Site: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_movables<'it>(it: &'it warmoot_rules::economy::Site) -> Vec<(warmoot_rules::economy::Ware, i64)> { <warmoot_rules::economy::Site>::movables(it) }
}

mod rules_economy_Statement {
    fn field_stores(it: warmoot_rules::economy::Statement) -> warmoot_rules::economy::Account { it.stores }
    fn field_herds(it: warmoot_rules::economy::Statement) -> warmoot_rules::economy::Account { it.herds }
    fn traits() where warmoot_rules::economy::Statement: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_economy_StewardPlan {
    fn literal(crews: std::collections::BTreeMap<warmoot_rules::Hex, Option<warmoot_rules::economy::Work>>, herds: std::collections::BTreeMap<warmoot_rules::Hex, warmoot_rules::economy::Flock>, slaughter: std::collections::BTreeMap<warmoot_rules::Hex, u32>, sell: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, buy: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, keep: std::collections::BTreeMap<warmoot_rules::economy::Ware, u32>, carts: u32, projects: Vec<warmoot_rules::economy::Project>) -> warmoot_rules::economy::StewardPlan { warmoot_rules::economy::StewardPlan { crews, herds, slaughter, sell, buy, keep, carts, projects } }
    fn traits() where warmoot_rules::economy::Plan: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const COMPANY: u32 = warmoot_rules::economy::StewardPlan::COMPANY;
    const MOST: u32 = warmoot_rules::economy::StewardPlan::MOST;
    const SYNTAX: &str = warmoot_rules::economy::StewardPlan::SYNTAX;
}

mod rules_economy_Store {
    fn traits() where warmoot_rules::economy::Store: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_amount<'it>(it: &'it warmoot_rules::economy::Store, ware: warmoot_rules::economy::Ware) -> i64 { <warmoot_rules::economy::Store>::amount(it, ware) }
    fn call_wares<'it>(it: &'it warmoot_rules::economy::Store) -> Vec<(warmoot_rules::economy::Ware, i64)> { <warmoot_rules::economy::Store>::wares(it) }
    fn call_add<'it>(it: &'it mut warmoot_rules::economy::Store, ware: warmoot_rules::economy::Ware, amount: i64) { <warmoot_rules::economy::Store>::add(it, ware, amount) }
}

mod rules_economy_Trade {
    fn variants(it: warmoot_rules::economy::Trade) { use warmoot_rules::economy::Trade as It; match it {
        It::Logging => { const _: () = assert!(It::Logging as i128 == 0); }
        It::Quarrying => { const _: () = assert!(It::Quarrying as i128 == 1); }
        It::Mining => { const _: () = assert!(It::Mining as i128 == 2); }
        It::Farming => { const _: () = assert!(It::Farming as i128 == 3); }
        It::Herding => { const _: () = assert!(It::Herding as i128 == 4); }
        It::Fishing => { const _: () = assert!(It::Fishing as i128 == 5); }
    } }
    fn traits() where warmoot_rules::economy::Trade: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::economy::Trade; 6] = warmoot_rules::economy::Trade::ALL;
    fn call_name(it: warmoot_rules::economy::Trade) -> &'static str { <warmoot_rules::economy::Trade>::name(it) }
}

mod rules_economy_Ware {
    fn variants(it: warmoot_rules::economy::Ware) { use warmoot_rules::economy::Ware as It; match it {
        It::Timber => { const _: () = assert!(It::Timber as i128 == 0); }
        It::Stone => { const _: () = assert!(It::Stone as i128 == 1); }
        It::Iron => { const _: () = assert!(It::Iron as i128 == 2); }
        It::Silver => { const _: () = assert!(It::Silver as i128 == 3); }
        It::GoldOre => { const _: () = assert!(It::GoldOre as i128 == 4); }
        It::Gems => { const _: () = assert!(It::Gems as i128 == 5); }
        It::Crops => { const _: () = assert!(It::Crops as i128 == 6); }
        It::Food => { const _: () = assert!(It::Food as i128 == 7); }
        It::Wool => { const _: () = assert!(It::Wool as i128 == 8); }
        It::Sheep => { const _: () = assert!(It::Sheep as i128 == 9); }
        It::Cattle => { const _: () = assert!(It::Cattle as i128 == 10); }
        It::Pigs => { const _: () = assert!(It::Pigs as i128 == 11); }
        It::Horses => { const _: () = assert!(It::Horses as i128 == 12); }
        It::Warhorses => { const _: () = assert!(It::Warhorses as i128 == 13); }
    } }
    fn traits() where warmoot_rules::economy::Ware: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const GOODS: [warmoot_rules::economy::Ware; 9] = warmoot_rules::economy::Ware::GOODS;
    const ANIMALS: [warmoot_rules::economy::Ware; 5] = warmoot_rules::economy::Ware::ANIMALS;
    fn call_name(it: warmoot_rules::economy::Ware) -> &'static str { <warmoot_rules::economy::Ware>::name(it) }
    fn call_counted(it: warmoot_rules::economy::Ware, amount: i64) -> String { <warmoot_rules::economy::Ware>::counted(it, amount) }
}

mod rules_economy_Work {
    fn variants(it: warmoot_rules::economy::Work) { use warmoot_rules::economy::Work as It; match it {
        It::Log => { const _: () = assert!(It::Log as i128 == 0); }
        It::Overcut => { const _: () = assert!(It::Overcut as i128 == 1); }
        It::Quarry => { const _: () = assert!(It::Quarry as i128 == 2); }
        It::Mine => { const _: () = assert!(It::Mine as i128 == 3); }
        It::Farm => { const _: () = assert!(It::Farm as i128 == 4); }
        It::Herd => { const _: () = assert!(It::Herd as i128 == 5); }
        It::Moat => { const _: () = assert!(It::Moat as i128 == 6); }
    } }
    fn traits() where warmoot_rules::economy::Work: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const ALL: [warmoot_rules::economy::Work; 7] = warmoot_rules::economy::Work::ALL;
    fn call_word(it: warmoot_rules::economy::Work) -> &'static str { <warmoot_rules::economy::Work>::word(it) }
    fn call_name(it: warmoot_rules::economy::Work) -> &'static str { <warmoot_rules::economy::Work>::name(it) }
    fn call_trade(it: warmoot_rules::economy::Work) -> Option<warmoot_rules::economy::Trade> { <warmoot_rules::economy::Work>::trade(it) }
}

mod rules_economy_crowns {
    fn call_crowns(money: i64) -> String { warmoot_rules::economy::crowns(money) }
}

mod rules_economy_ledger {
    fn call_ledger<'a>(realm: warmoot_rules::RealmId, events: impl IntoIterator<Item = &'a warmoot_rules::Event>) -> std::collections::BTreeMap<warmoot_rules::Date, warmoot_rules::economy::SeasonTotals> { warmoot_rules::economy::ledger(realm, events) }
}

mod rules_economy_ledger_csv {
    fn call_ledger_csv<'a>(campaign: &warmoot_rules::Campaign, events: impl IntoIterator<Item = &'a warmoot_rules::Event>) -> String { warmoot_rules::economy::ledger_csv(campaign, events) }
}

mod rules_economy_statements {
    fn call_statements<'a>(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, events: impl IntoIterator<Item = &'a warmoot_rules::Event>) -> std::collections::BTreeMap<warmoot_rules::Date, warmoot_rules::economy::Statement> { warmoot_rules::economy::statements(campaign, realm, events) }
}

mod rules_fairness_Chances {
    fn field_plays(it: warmoot_rules::fairness::Chances) -> u32 { it.plays }
    fn traits() where warmoot_rules::fairness::Chances: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_add<'it>(it: &'it mut warmoot_rules::fairness::Chances, more: &warmoot_rules::fairness::Chances) { <warmoot_rules::fairness::Chances>::add(it, more) }
    fn call_wins<'it>(it: &'it warmoot_rules::fairness::Chances) -> Vec<u32> { <warmoot_rules::fairness::Chances>::wins(it) }
}

mod rules_fairness_Errand {
    fn field_trial(it: warmoot_rules::fairness::Errand) -> warmoot_rules::fairness::Trial { it.trial }
    fn field_plays(it: warmoot_rules::fairness::Errand) -> std::ops::Range<u32> { it.plays }
    fn traits() where warmoot_rules::fairness::Errand: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_fairness_FairSearch {
    fn traits() where warmoot_rules::fairness::FairSearch: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(realms: u8, rules: warmoot_rules::HouseRules, seed: u64) -> warmoot_rules::fairness::FairSearch { <warmoot_rules::fairness::FairSearch>::new(realms, rules, seed) }
    fn call_progress<'it>(it: &'it warmoot_rules::fairness::FairSearch) -> (u32, u32) { <warmoot_rules::fairness::FairSearch>::progress(it) }
    fn call_errand<'it>(it: &'it mut warmoot_rules::fairness::FairSearch) -> Option<warmoot_rules::fairness::Errand> { <warmoot_rules::fairness::FairSearch>::errand(it) }
    fn call_hear<'it>(it: &'it mut warmoot_rules::fairness::FairSearch, chances: &warmoot_rules::fairness::Chances) { <warmoot_rules::fairness::FairSearch>::hear(it, chances) }
    fn call_found(it: warmoot_rules::fairness::FairSearch) -> Option<warmoot_rules::Map> { <warmoot_rules::fairness::FairSearch>::found(it) }
}

mod rules_fairness_Trial {
    fn field_map(it: warmoot_rules::fairness::Trial) -> warmoot_rules::Map { it.map }
    fn field_rules(it: warmoot_rules::fairness::Trial) -> warmoot_rules::HouseRules { it.rules }
    fn field_teams(it: warmoot_rules::fairness::Trial) -> Vec<std::collections::BTreeSet<warmoot_rules::RealmId>> { it.teams }
    fn field_seed(it: warmoot_rules::fairness::Trial) -> u64 { it.seed }
    fn traits() where warmoot_rules::fairness::Trial: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new(map: warmoot_rules::Map, rules: warmoot_rules::HouseRules, seed: u64) -> warmoot_rules::fairness::Trial { <warmoot_rules::fairness::Trial>::new(map, rules, seed) }
    fn call_with_teams(it: warmoot_rules::fairness::Trial, teams: Vec<std::collections::BTreeSet<warmoot_rules::RealmId>>) -> warmoot_rules::fairness::Trial { <warmoot_rules::fairness::Trial>::with_teams(it, teams) }
    fn call_play<'it>(it: &'it warmoot_rules::fairness::Trial, plays: std::ops::Range<u32>) -> Result<warmoot_rules::fairness::Chances, warmoot_rules::SetupError> { <warmoot_rules::fairness::Trial>::play(it, plays) }
}

mod rules_file_Kind {
    fn variants(it: warmoot_rules::file::Kind) { use warmoot_rules::file::Kind as It; match it {
        It::Empty => { }
        It::Pdf => { }
        It::Zip => { }
        It::Document => { }
        It::WebPage => { }
        It::Xml => { }
        It::Json => { }
        It::TurnFile => { }
        It::SeatBackup => { }
        It::Invitation => { }
        It::Binary => { }
        It::NotUtf8 => { }
        _ => {}
    } }
    fn traits() where warmoot_rules::file::Kind: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_of(bytes: &[u8]) -> Option<warmoot_rules::file::Kind> { <warmoot_rules::file::Kind>::of(bytes) }
    fn call_instead_of(it: warmoot_rules::file::Kind, wanted: &str) -> String { <warmoot_rules::file::Kind>::instead_of(it, wanted) }
}

mod rules_file_MAX_TEXT_MEGABYTES {
    const IT: usize = warmoot_rules::file::MAX_TEXT_MEGABYTES;
}

mod rules_file_decode {
    fn call_decode(bytes: &[u8]) -> (std::borrow::Cow<'_, str>, bool) { warmoot_rules::file::decode(bytes) }
}

mod rules_file_text {
    fn call_text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, warmoot_rules::file::Kind> { warmoot_rules::file::text(bytes) }
}

mod rules_first_edition_Decoded {
    fn literal(field_0: u8) -> warmoot_rules::first_edition::Decoded<u8> { warmoot_rules::first_edition::Decoded(field_0) }
    fn traits() where warmoot_rules::first_edition::Decoded<u8>: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe, warmoot_rules::first_edition::Decoded<warmoot_rules::BattleReport>: serde::de::DeserializeOwned, warmoot_rules::first_edition::Decoded<warmoot_rules::Campaign>: serde::de::DeserializeOwned, warmoot_rules::first_edition::Decoded<warmoot_rules::Date>: serde::de::DeserializeOwned, warmoot_rules::first_edition::Decoded<warmoot_rules::Decisions>: serde::de::DeserializeOwned, warmoot_rules::first_edition::Decoded<warmoot_rules::Ruling>: serde::de::DeserializeOwned, warmoot_rules::first_edition::Decoded<warmoot_rules::Setup>: serde::de::DeserializeOwned {}
}

mod rules_first_edition_bot {
    fn call_decide(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, dice: &mut warmoot_rules::Dice) -> warmoot_rules::Decisions { warmoot_rules::first_edition::bot(campaign, realm, dice) }
}

mod rules_first_edition_stored {
    fn call_stored(campaign: &warmoot_rules::Campaign) -> String { warmoot_rules::first_edition::stored(campaign) }
}

mod rules_gazette_Chapter {
    fn field_round(it: warmoot_rules::gazette::Chapter<'static>) -> u32 { it.round }
    fn field_opening(it: warmoot_rules::gazette::Chapter<'static>) -> &'static warmoot_rules::Campaign { it.opening }
    fn field_closing(it: warmoot_rules::gazette::Chapter<'static>) -> &'static warmoot_rules::Campaign { it.closing }
    fn field_events(it: warmoot_rules::gazette::Chapter<'static>) -> Vec<warmoot_rules::Event> { it.events }
    fn traits() where warmoot_rules::gazette::Chapter<'static>: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new<'a>(round: u32, opening: &'a warmoot_rules::Campaign, closing: &'a warmoot_rules::Campaign, events: Vec<warmoot_rules::Event>) -> warmoot_rules::gazette::Chapter<'a> { <warmoot_rules::gazette::Chapter<'a>>::new(round, opening, closing, events) }
}

mod rules_gazette_Gazette {
    fn field_campaign(it: warmoot_rules::gazette::Gazette) -> String { it.campaign }
    fn field_date(it: warmoot_rules::gazette::Gazette) -> warmoot_rules::Date { it.date }
    fn field_title(it: warmoot_rules::gazette::Gazette) -> String { it.title }
    fn field_seasons(it: warmoot_rules::gazette::Gazette) -> Vec<warmoot_rules::Date> { it.seasons }
    fn field_victory(it: warmoot_rules::gazette::Gazette) -> Option<String> { it.victory }
    fn field_results(it: warmoot_rules::gazette::Gazette) -> Vec<warmoot_rules::gazette::Outcome> { it.results }
    fn field_news(it: warmoot_rules::gazette::Gazette) -> Vec<String> { it.news }
    fn field_conquests(it: warmoot_rules::gazette::Gazette) -> Vec<String> { it.conquests }
    fn field_standings(it: warmoot_rules::gazette::Gazette) -> Vec<warmoot_rules::gazette::Place> { it.standings }
    fn field_to_fight(it: warmoot_rules::gazette::Gazette) -> Vec<String> { it.to_fight }
    fn field_due(it: warmoot_rules::gazette::Gazette) -> Option<String> { it.due }
    fn traits() where warmoot_rules::gazette::Gazette: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_chat_text<'it>(it: &'it warmoot_rules::gazette::Gazette) -> String { <warmoot_rules::gazette::Gazette>::chat_text(it) }
}

mod rules_gazette_Outcome {
    fn field_round(it: warmoot_rules::gazette::Outcome) -> u32 { it.round }
    fn field_hex(it: warmoot_rules::gazette::Outcome) -> warmoot_rules::Hex { it.hex }
    fn field_realms(it: warmoot_rules::gazette::Outcome) -> [warmoot_rules::RealmId; 2] { it.realms }
    fn field_text(it: warmoot_rules::gazette::Outcome) -> String { it.text }
    fn field_stories(it: warmoot_rules::gazette::Outcome) -> Vec<warmoot_rules::gazette::Story> { it.stories }
    fn traits() where warmoot_rules::gazette::Outcome: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_gazette_Place {
    fn field_realm(it: warmoot_rules::gazette::Place) -> warmoot_rules::RealmId { it.realm }
    fn field_name(it: warmoot_rules::gazette::Place) -> String { it.name }
    fn field_place(it: warmoot_rules::gazette::Place) -> u32 { it.place }
    fn field_score(it: warmoot_rules::gazette::Place) -> u32 { it.score }
    fn field_gain(it: warmoot_rules::gazette::Place) -> i32 { it.gain }
    fn field_rise(it: warmoot_rules::gazette::Place) -> Option<i32> { it.rise }
    fn traits() where warmoot_rules::gazette::Place: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_movement<'it>(it: &'it warmoot_rules::gazette::Place) -> String { <warmoot_rules::gazette::Place>::movement(it) }
}

mod rules_gazette_Saga {
    fn field_name(it: warmoot_rules::gazette::Saga<'static>) -> &'static str { it.name }
    fn field_now(it: warmoot_rules::gazette::Saga<'static>) -> &'static warmoot_rules::Campaign { it.now }
    fn field_chapters(it: warmoot_rules::gazette::Saga<'static>) -> Vec<warmoot_rules::gazette::Chapter<'static>> { it.chapters }
    fn field_stories(it: warmoot_rules::gazette::Saga<'static>) -> Vec<warmoot_rules::gazette::Story> { it.stories }
    fn field_due(it: warmoot_rules::gazette::Saga<'static>) -> Option<String> { it.due }
    fn traits() where warmoot_rules::gazette::Saga<'static>: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_new<'a>(name: &'a str, now: &'a warmoot_rules::Campaign) -> warmoot_rules::gazette::Saga<'a> { <warmoot_rules::gazette::Saga<'a>>::new(name, now) }
    fn call_seasons<'a, 'it>(it: &'it warmoot_rules::gazette::Saga<'a>) -> Vec<warmoot_rules::Date> { <warmoot_rules::gazette::Saga<'a>>::seasons(it) }
    fn call_beginning<'a, 'it>(it: &'it warmoot_rules::gazette::Saga<'a>) -> &'a warmoot_rules::Campaign { <warmoot_rules::gazette::Saga<'a>>::beginning(it) }
    fn call_gazette<'a, 'it>(it: &'it warmoot_rules::gazette::Saga<'a>, date: Option<warmoot_rules::Date>) -> Option<(warmoot_rules::gazette::Gazette, &'a warmoot_rules::Campaign)> { <warmoot_rules::gazette::Saga<'a>>::gazette(it, date) }
    fn call_tally<'a, 'it>(it: &'it warmoot_rules::gazette::Saga<'a>, realm: warmoot_rules::RealmId) -> warmoot_rules::gazette::Tally { <warmoot_rules::gazette::Saga<'a>>::tally(it, realm) }
}

mod rules_gazette_Story {
    fn field_date(it: warmoot_rules::gazette::Story) -> warmoot_rules::Date { it.date }
    fn field_hex(it: warmoot_rules::gazette::Story) -> warmoot_rules::Hex { it.hex }
    fn field_realm(it: warmoot_rules::gazette::Story) -> warmoot_rules::RealmId { it.realm }
    fn field_by(it: warmoot_rules::gazette::Story) -> String { it.by }
    fn field_text(it: warmoot_rules::gazette::Story) -> String { it.text }
    fn traits() where warmoot_rules::gazette::Story: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    const MAX_TEXT: usize = warmoot_rules::gazette::Story::MAX_TEXT;
    fn call_new(date: warmoot_rules::Date, hex: warmoot_rules::Hex, realm: warmoot_rules::RealmId, by: String, text: &str) -> warmoot_rules::gazette::Story { <warmoot_rules::gazette::Story>::new(date, hex, realm, by, text) }
    fn call_quoted<'it>(it: &'it warmoot_rules::gazette::Story) -> String { <warmoot_rules::gazette::Story>::quoted(it) }
}

mod rules_gazette_Tally {
    fn field_won(it: warmoot_rules::gazette::Tally) -> u32 { it.won }
    fn field_drawn(it: warmoot_rules::gazette::Tally) -> u32 { it.drawn }
    fn field_lost(it: warmoot_rules::gazette::Tally) -> u32 { it.lost }
    fn traits() where warmoot_rules::gazette::Tally: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_mapmaking_CLUB_REALMS {
    const IT: std::ops::RangeInclusive<u8> = warmoot_rules::mapmaking::CLUB_REALMS;
}

mod rules_mapmaking_Flaw {
    fn traits() where warmoot_rules::mapmaking::Flaw: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_hexes<'it>(it: &'it warmoot_rules::mapmaking::Flaw) -> &'it [warmoot_rules::Hex] { <warmoot_rules::mapmaking::Flaw>::hexes(it) }
}

mod rules_mapmaking_MAX_HEXES {
    const IT: usize = warmoot_rules::mapmaking::MAX_HEXES;
}

mod rules_mapmaking_MAX_LORE {
    const IT: usize = warmoot_rules::mapmaking::MAX_LORE;
}

mod rules_mapmaking_MAX_NAME {
    const IT: usize = warmoot_rules::mapmaking::MAX_NAME;
}

mod rules_mapmaking_MAX_SIDE {
    const IT: u8 = warmoot_rules::mapmaking::MAX_SIDE;
}

mod rules_mapmaking_REALMS {
    const IT: std::ops::RangeInclusive<u8> = warmoot_rules::mapmaking::REALMS;
}

mod rules_mapmaking_generate {
    fn call_generate(realms: u8, seed: u64) -> warmoot_rules::Map { warmoot_rules::mapmaking::generate(realms, seed) }
}

mod rules_mapmaking_generate_for_club {
    fn call_generate_for_club(realms: u8, seed: u64) -> warmoot_rules::Map { warmoot_rules::mapmaking::generate_for_club(realms, seed) }
}

mod rules_mapmaking_realms {
    fn call_realms(map: &warmoot_rules::Map) -> u8 { warmoot_rules::mapmaking::realms(map) }
}

mod rules_mapmaking_survey {
    fn call_survey(map: &warmoot_rules::Map) -> Vec<warmoot_rules::mapmaking::Flaw> { warmoot_rules::mapmaking::survey(map) }
}

mod rules_percent {
    fn call_percent(odds: u32) -> String { warmoot_rules::percent(odds) }
}

mod rules_plain {
    fn call_plain(text: &str) -> String { warmoot_rules::plain(text) }
}

mod rules_plain_lines {
    fn call_plain_lines(text: &str) -> String { warmoot_rules::plain_lines(text) }
}

mod rules_postponing_terms {
    fn call_postponing_terms(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId) -> &'static str { warmoot_rules::postponing_terms(campaign, realm) }
}

mod rules_reference {
    fn call_reference(settings: &warmoot_rules::Settings) -> Vec<warmoot_rules::Rule> { warmoot_rules::reference(settings) }
}

mod rules_scenario_Opening {
    fn field_map(it: warmoot_rules::scenario::Opening) -> warmoot_rules::Map { it.map }
    fn field_rules(it: warmoot_rules::scenario::Opening) -> warmoot_rules::HouseRules { it.rules }
    fn field_position(it: warmoot_rules::scenario::Opening) -> warmoot_rules::Position { it.position }
    fn traits() where warmoot_rules::scenario::Opening: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_scenario_Outcome {
    fn literal(banners: std::collections::BTreeMap<String, warmoot_rules::Hex>, owners: std::collections::BTreeMap<warmoot_rules::Hex, String>, battles: std::collections::BTreeMap<warmoot_rules::Hex, std::collections::BTreeMap<String, u32>>, round: String, realms: std::collections::BTreeMap<String, warmoot_rules::scenario::RealmOutcome>, fortified: Vec<String>, trains: Vec<String>, forts: Vec<warmoot_rules::Hex>, razed: Vec<warmoot_rules::Hex>, spells: Vec<String>, winners: Vec<String>, sheets: Vec<String>, events: Vec<String>, mismatches: Vec<String>, campaign: warmoot_rules::Campaign) -> warmoot_rules::scenario::Outcome { warmoot_rules::scenario::Outcome { banners, owners, battles, round, realms, fortified, trains, forts, razed, spells, winners, sheets, events, mismatches, campaign } }
    fn traits() where warmoot_rules::scenario::Outcome: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_scenario_RealmOutcome {
    fn literal(hq: Option<warmoot_rules::Hex>, score: u32, battles_won: u32, gold: u32, debt: u32, windfalls: u32, banked: u32, sage: bool, scouts: Vec<warmoot_rules::Hex>, spies: Vec<String>, armoury: Vec<String>, empowered: bool) -> warmoot_rules::scenario::RealmOutcome { warmoot_rules::scenario::RealmOutcome { hq, score, battles_won, gold, debt, windfalls, banked, sage, scouts, spies, armoury, empowered } }
    fn traits() where warmoot_rules::scenario::RealmOutcome: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_scenario_ScenarioError {
    fn traits() where warmoot_rules::scenario::ScenarioError: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod rules_scenario_adjudicate {
    fn call_adjudicate(text: &str) -> Result<warmoot_rules::scenario::Outcome, warmoot_rules::scenario::ScenarioError> { warmoot_rules::scenario::adjudicate(text) }
}

mod rules_scenario_opening {
    fn call_opening(text: &str, map: Option<warmoot_rules::Map>, rules: warmoot_rules::HouseRules) -> Result<warmoot_rules::scenario::Opening, warmoot_rules::scenario::ScenarioError> { warmoot_rules::scenario::opening(text, map, rules) }
}

mod rules_second_edition_bot {
    fn call_bot(campaign: &warmoot_rules::Campaign, realm: warmoot_rules::RealmId, dice: &mut warmoot_rules::Dice) -> warmoot_rules::Dispatch { warmoot_rules::second_edition::bot(campaign, realm, dice) }
}

mod rules_second_edition_stored {
    fn call_stored(campaign: &warmoot_rules::Campaign) -> String { warmoot_rules::second_edition::stored(campaign) }
}

mod rules_whole_number {
    fn call_whole_number(typed: &str) -> Option<u32> { warmoot_rules::whole_number(typed) }
}

mod table_Author {
    fn literal(field_0: [u8; 32]) -> warmoot_table::Author { warmoot_table::Author(field_0) }
    fn traits() where warmoot_table::Author: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = &'static str> {}
}

mod table_BadRecord {
    fn variants(it: warmoot_table::BadRecord) { use warmoot_table::BadRecord as It; match it {
        It::NotARecord => { }
        It::TooLarge => { }
        It::Forged => { }
        It::OtherCampaign => { }
        It::Stranger => { }
        It::NotFounder => { }
        It::SecondStart => { }
        It::TooManyMembers => { }
        It::OverQuota => { }
        _ => {}
    } }
    fn traits() where warmoot_table::BadRecord: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_CannotSeal {
    fn variants(it: warmoot_table::CannotSeal) { use warmoot_table::CannotSeal as It; match it {
        It::NoSeat => { }
        It::Sealed => { }
        It::TooLate => { }
        It::TooLong => { }
        _ => {}
    } }
    fn traits() where warmoot_table::CannotSeal: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Checked {
    fn traits() where warmoot_table::Checked: Clone + Default + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_is_empty<'it>(it: &'it warmoot_table::Checked) -> bool { <warmoot_table::Checked>::is_empty(it) }
    fn call_parse<'it>(it: &'it warmoot_table::Checked, bytes: &[u8]) -> Result<warmoot_table::Record, warmoot_table::BadRecord> { <warmoot_table::Checked>::parse(it, bytes) }
    fn call_parse_all<'it>(it: &'it warmoot_table::Checked, batch: &[&[u8]]) -> Vec<Result<warmoot_table::Record, warmoot_table::BadRecord>> { <warmoot_table::Checked>::parse_all(it, batch) }
}

mod table_Close {
    fn field_turn(it: warmoot_table::Close<super::table_Game::Least>) -> warmoot_table::Turn { it.turn }
    fn field_events(it: warmoot_table::Close<super::table_Game::Least>) -> Vec<<super::table_Game::Least as warmoot_table::Game>::Event> { it.events }
    fn traits() where warmoot_table::Close<super::table_Game::Least>: Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_rewound_to<'it, G>(it: &'it warmoot_table::Close<G>) -> Option<usize> where G: warmoot_table::Game { <warmoot_table::Close<G>>::rewound_to(it) }
}

mod table_Debate {
    fn literal(id: warmoot_table::Id, mover: warmoot_table::Author, round: u32, motion: warmoot_table::Motion, votes: std::collections::BTreeMap<warmoot_table::Author, bool>, fate: warmoot_table::Fate) -> warmoot_table::Debate { warmoot_table::Debate { id, mover, round, motion, votes, fate } }
    fn traits() where warmoot_table::Debate: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Decided {
    fn variants(it: warmoot_table::Decided) { use warmoot_table::Decided as It; match it {
        It::Bot => { }
        It::Absent => { }
        It::Dud => { }
        It::Opened(field_0) => { let _: Vec<u8> = field_0; }
    } }
    fn traits() where warmoot_table::Decided: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Device {
    fn literal(field_0: [u8; 32]) -> warmoot_table::Device { warmoot_table::Device(field_0) }
    fn traits() where warmoot_table::Device: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = &'static str> {}
}

mod table_Fate {
    fn variants(it: warmoot_table::Fate) { use warmoot_table::Fate as It; match it {
        It::Open => { }
        It::Carried => { }
        It::Enacted(field_0) => { let _: usize = field_0; }
        It::Defeated => { }
        It::Withdrawn => { }
        It::Lapsed => { }
    } }
    fn traits() where warmoot_table::Fate: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Fault {
    fn variants(it: warmoot_table::Fault) { use warmoot_table::Fault as It; match it {
        It::SealedTwice => { }
        It::Dud => { }
        It::SawOtherState => { }
        It::WitnessedTwice => { }
        It::BadLock => { }
        It::FalseShare => { }
        It::BadCountersign => { }
        It::NoSeat => { }
        It::Unreadable => { }
        It::Newer(field_0) => { let _: warmoot_table::Release = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_table::Fault: Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Game {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Least;
    impl warmoot_table::Game for Least {
        type Event = ();
        const RULES: u32 = unimplemented!();
        const RELEASE: warmoot_table::Release = unimplemented!();
        fn start(rules: u32, setup: &[u8], seats: usize) -> Result<Self, String> { unimplemented!() }
        fn asks(self: &Self, seat: warmoot_table::Seat) -> bool { unimplemented!() }
        fn is_over(self: &Self) -> bool { unimplemented!() }
        fn resolve(self: &Self, turn: &warmoot_table::Turn) -> (Self, Vec<<Self as warmoot_table::Game>::Event>) { unimplemented!() }
        fn admits(self: &Self, terms: &[u8]) -> bool { unimplemented!() }
        fn amend(self: &Self, terms: &[u8]) -> (Self, Vec<<Self as warmoot_table::Game>::Event>) { unimplemented!() }
        fn rewound(self: &Self, then: &Self) -> Self { unimplemented!() }
        fn fingerprint(self: &Self) -> Vec<u8> { unimplemented!() }
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)] pub struct Most;
    impl warmoot_table::Game for Most {
        type Event = ();
        const RULES: u32 = unimplemented!();
        const RELEASE: warmoot_table::Release = unimplemented!();
        fn start(rules: u32, setup: &[u8], seats: usize) -> Result<Self, String> { unimplemented!() }
        fn needs(self: &Self) -> Option<warmoot_table::Release> { unimplemented!() }
        fn asks(self: &Self, seat: warmoot_table::Seat) -> bool { unimplemented!() }
        fn is_over(self: &Self) -> bool { unimplemented!() }
        fn resolve(self: &Self, turn: &warmoot_table::Turn) -> (Self, Vec<<Self as warmoot_table::Game>::Event>) { unimplemented!() }
        fn supersedes(self: &Self, _later: &warmoot_table::Pact, _earlier: &warmoot_table::Pact) -> bool { unimplemented!() }
        fn hears_claims(self: &Self) -> bool { unimplemented!() }
        fn master(self: &Self) -> Option<warmoot_table::Author> { unimplemented!() }
        fn is_edict(self: &Self, _terms: &[u8]) -> bool { unimplemented!() }
        fn seats(self: &Self) -> Option<usize> { unimplemented!() }
        fn admits(self: &Self, terms: &[u8]) -> bool { unimplemented!() }
        fn amend(self: &Self, terms: &[u8]) -> (Self, Vec<<Self as warmoot_table::Game>::Event>) { unimplemented!() }
        fn rewound(self: &Self, then: &Self) -> Self { unimplemented!() }
        fn fingerprint(self: &Self) -> Vec<u8> { unimplemented!() }
    }
}

mod table_Halt {
    fn variants(it: warmoot_table::Halt) { use warmoot_table::Halt as It; match it {
        It::BadStart(field_0) => { let _: String = field_0; }
        It::Outdated(field_0) => { let _: warmoot_table::Release = field_0; }
        It::Fork { round, seats } => { let _: usize = round; let _: std::collections::BTreeSet<warmoot_table::Seat> = seats; }
        It::RulesDiffer { round, seats } => { let _: usize = round; let _: Vec<(warmoot_table::Seat, warmoot_table::Release)> = seats; }
        _ => {}
    } }
    fn traits() where warmoot_table::Halt: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Id {
    fn literal(field_0: [u8; 32]) -> warmoot_table::Id { warmoot_table::Id(field_0) }
    fn traits() where warmoot_table::Id: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = &'static str> {}
}

mod table_Motion {
    fn literal(step: warmoot_table::Step, terms: Vec<u8>) -> warmoot_table::Motion { warmoot_table::Motion { step, terms } }
    fn traits() where warmoot_table::Motion: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_NO_SEAT {
    const IT: warmoot_table::Seat = warmoot_table::NO_SEAT;
}

mod table_Pact {
    fn field_by(it: warmoot_table::Pact) -> warmoot_table::Seat { it.by }
    fn field_partner(it: warmoot_table::Pact) -> warmoot_table::Seat { it.partner }
    fn field_version(it: warmoot_table::Pact) -> u32 { it.version }
    fn field_terms(it: warmoot_table::Pact) -> Vec<u8> { it.terms }
    fn field_countersigned(it: warmoot_table::Pact) -> bool { it.countersigned }
    fn traits() where warmoot_table::Pact: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Player {
    fn field_author(it: warmoot_table::Player) -> warmoot_table::Author { it.author }
    fn field_device(it: warmoot_table::Player) -> warmoot_table::Device { it.device }
    fn field_profile(it: warmoot_table::Player) -> Vec<u8> { it.profile }
    fn field_join(it: warmoot_table::Player) -> warmoot_table::Id { it.join }
    fn traits() where warmoot_table::Player: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_join(keys: &warmoot_table::SeatKeys, campaign: warmoot_table::Id, device: warmoot_table::Device, profile: Vec<u8>) -> warmoot_table::Record { <warmoot_table::Player>::join(keys, campaign, device, profile) }
    fn call_of(record: &warmoot_table::Record) -> Option<warmoot_table::Player> { <warmoot_table::Player>::of(record) }
}

mod table_Post {
    fn literal(id: warmoot_table::Id, from: warmoot_table::Seat, to: Option<warmoot_table::Seat>, bytes: Option<Vec<u8>>) -> warmoot_table::Post { warmoot_table::Post { id, from, to, bytes } }
    fn traits() where warmoot_table::Post: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Postage {
    fn variants(it: warmoot_table::Postage) { use warmoot_table::Postage as It; match it {
        It::Seals(field_0) => { let _: Vec<warmoot_table::Seat> = field_0; }
        It::Part(field_0) => { let _: Vec<warmoot_table::Seat> = field_0; }
        _ => {}
    } }
    fn traits() where warmoot_table::Postage: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Problem {
    fn literal(author: warmoot_table::Author, record: warmoot_table::Id, round: Option<usize>, fault: warmoot_table::Fault) -> warmoot_table::Problem { warmoot_table::Problem { author, record, round, fault } }
    fn traits() where warmoot_table::Problem: Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Record {
    fn traits() where warmoot_table::Record: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_parse(bytes: &[u8]) -> Result<warmoot_table::Record, warmoot_table::BadRecord> { <warmoot_table::Record>::parse(bytes) }
    fn call_parse_all(batch: &[&[u8]]) -> Vec<Result<warmoot_table::Record, warmoot_table::BadRecord>> { <warmoot_table::Record>::parse_all(batch) }
    fn call_id_of(bytes: &[u8]) -> Option<warmoot_table::Id> { <warmoot_table::Record>::id_of(bytes) }
    fn call_id<'it>(it: &'it warmoot_table::Record) -> warmoot_table::Id { <warmoot_table::Record>::id(it) }
    fn call_bytes<'it>(it: &'it warmoot_table::Record) -> &'it [u8] { <warmoot_table::Record>::bytes(it) }
    fn call_campaign<'it>(it: &'it warmoot_table::Record) -> warmoot_table::Id { <warmoot_table::Record>::campaign(it) }
    fn call_author<'it>(it: &'it warmoot_table::Record) -> warmoot_table::Author { <warmoot_table::Record>::author(it) }
    fn call_subject<'it>(it: &'it warmoot_table::Record) -> warmoot_table::Subject { <warmoot_table::Record>::subject(it) }
}

mod table_Release {
    fn alias(it: warmoot_table::Release) -> [u16; 3] { it }
}

mod table_Remark {
    fn literal(from: warmoot_table::Seat, round: u32, time: u64, what: warmoot_table::Remarked) -> warmoot_table::Remark { warmoot_table::Remark { from, round, time, what } }
    fn traits() where warmoot_table::Remark: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Remarked {
    fn variants(it: warmoot_table::Remarked) { use warmoot_table::Remarked as It; match it {
        It::Message { to, text } => { let _: Option<warmoot_table::Seat> = to; let _: String = text; }
        It::Roll(field_0, field_1) => { let _: warmoot_table::RollCall = field_0; let _: warmoot_table::Rolled = field_1; }
    } }
    fn traits() where warmoot_table::Remarked: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_RollCall {
    fn literal(label: String, dice: u8, sides: u8, partner: Option<warmoot_table::Seat>) -> warmoot_table::RollCall { warmoot_table::RollCall { label, dice, sides, partner } }
    fn traits() where warmoot_table::RollCall: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Rolled {
    fn variants(it: warmoot_table::Rolled) { use warmoot_table::Rolled as It; match it {
        It::AwaitsPartner => { }
        It::Abandoned => { }
        It::Shown(field_0) => { let _: [u8; 32] = field_0; }
    } }
    fn traits() where warmoot_table::Rolled: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Roster {
    fn traits() where warmoot_table::Roster: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_reseated<'it>(it: &'it warmoot_table::Roster, seat: warmoot_table::Seat, heir: Option<warmoot_table::Player>) -> Option<warmoot_table::Roster> { <warmoot_table::Roster>::reseated(it, seat, heir) }
    fn call_seats<'it>(it: &'it warmoot_table::Roster) -> impl Iterator<Item = (warmoot_table::Seat, Option<&'it warmoot_table::Player>)> { <warmoot_table::Roster>::seats(it) }
    fn call_players<'it>(it: &'it warmoot_table::Roster) -> impl Iterator<Item = (warmoot_table::Seat, &'it warmoot_table::Player)> { <warmoot_table::Roster>::players(it) }
    fn call_player<'it>(it: &'it warmoot_table::Roster, seat: warmoot_table::Seat) -> Option<&'it warmoot_table::Player> { <warmoot_table::Roster>::player(it, seat) }
    fn call_seat_of<'it>(it: &'it warmoot_table::Roster, author: warmoot_table::Author) -> Option<warmoot_table::Seat> { <warmoot_table::Roster>::seat_of(it, author) }
    fn call_quorum<'it>(it: &'it warmoot_table::Roster) -> usize { <warmoot_table::Roster>::quorum(it) }
}

mod table_Round {
    fn traits() where warmoot_table::Round<super::table_Game::Least>: Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_number<'it, G>(it: &'it warmoot_table::Round<G>) -> usize where G: warmoot_table::Game { <warmoot_table::Round<G>>::number(it) }
    fn call_roster<'it, G>(it: &'it warmoot_table::Round<G>) -> &'it warmoot_table::Roster where G: warmoot_table::Game { <warmoot_table::Round<G>>::roster(it) }
    fn call_state<'it, G>(it: &'it warmoot_table::Round<G>) -> &'it G where G: warmoot_table::Game { <warmoot_table::Round<G>>::state(it) }
    fn call_amended<'it, G>(it: &'it warmoot_table::Round<G>) -> &'it G where G: warmoot_table::Game { <warmoot_table::Round<G>>::amended(it) }
    fn call_is_rewinding<'it, G>(it: &'it warmoot_table::Round<G>) -> bool where G: warmoot_table::Game { <warmoot_table::Round<G>>::is_rewinding(it) }
    fn call_asks<'it, G>(it: &'it warmoot_table::Round<G>, seat: warmoot_table::Seat) -> bool where G: warmoot_table::Game { <warmoot_table::Round<G>>::asks(it, seat) }
    fn call_awaits<'it, G>(it: &'it warmoot_table::Round<G>, seat: warmoot_table::Seat) -> bool where G: warmoot_table::Game { <warmoot_table::Round<G>>::awaits(it, seat) }
    fn call_next_roster<'it, G>(it: &'it warmoot_table::Round<G>) -> &'it warmoot_table::Roster where G: warmoot_table::Game { <warmoot_table::Round<G>>::next_roster(it) }
    fn call_state_hash<'it, G>(it: &'it warmoot_table::Round<G>) -> warmoot_table::Id where G: warmoot_table::Game { <warmoot_table::Round<G>>::state_hash(it) }
    fn call_close<'it, G>(it: &'it warmoot_table::Round<G>) -> Option<&'it warmoot_table::Close<G>> where G: warmoot_table::Game { <warmoot_table::Round<G>>::close(it) }
    fn call_seals_by<'it, G>(it: &'it warmoot_table::Round<G>, seat: warmoot_table::Seat) -> usize where G: warmoot_table::Game { <warmoot_table::Round<G>>::seals_by(it, seat) }
    fn call_releases<'it, G>(it: &'it warmoot_table::Round<G>) -> impl Iterator<Item = (warmoot_table::Seat, warmoot_table::Release)> where G: warmoot_table::Game { <warmoot_table::Round<G>>::releases(it) }
    fn call_is_decided<'it, G>(it: &'it warmoot_table::Round<G>) -> bool where G: warmoot_table::Game { <warmoot_table::Round<G>>::is_decided(it) }
    fn call_is_backed<'it, G>(it: &'it warmoot_table::Round<G>) -> bool where G: warmoot_table::Game { <warmoot_table::Round<G>>::is_backed(it) }
    fn call_gone_on<'it, G>(it: &'it warmoot_table::Round<G>) -> std::collections::BTreeSet<warmoot_table::Seat> where G: warmoot_table::Game { <warmoot_table::Round<G>>::gone_on(it) }
    fn call_awaited_apps<'it, G>(it: &'it warmoot_table::Round<G>, deadline_passed: bool) -> Option<Vec<warmoot_table::Seat>> where G: warmoot_table::Game { <warmoot_table::Round<G>>::awaited_apps(it, deadline_passed) }
    fn call_pacts<'it, G>(it: &'it warmoot_table::Round<G>) -> impl Iterator<Item = &'it warmoot_table::Pact> where G: warmoot_table::Game { <warmoot_table::Round<G>>::pacts(it) }
    fn call_pacts_in_view<'it, G>(it: &'it warmoot_table::Round<G>, deadline_passed: bool) -> Option<Vec<warmoot_table::Pact>> where G: warmoot_table::Game { <warmoot_table::Round<G>>::pacts_in_view(it, deadline_passed) }
}

mod table_Seat {
    fn alias(it: warmoot_table::Seat) -> u8 { it }
}

mod table_SeatKeys {
    fn traits() where warmoot_table::SeatKeys: Clone + Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_from_seed(seed: [u8; 32]) -> warmoot_table::SeatKeys { <warmoot_table::SeatKeys>::from_seed(seed) }
    fn call_author<'it>(it: &'it warmoot_table::SeatKeys) -> warmoot_table::Author { <warmoot_table::SeatKeys>::author(it) }
    fn call_salt<'it>(it: &'it warmoot_table::SeatKeys, subject: &[u8]) -> [u8; 32] { <warmoot_table::SeatKeys>::salt(it, subject) }
}

mod table_Step {
    fn variants(it: warmoot_table::Step) { use warmoot_table::Step as It; match it {
        It::Nothing => { }
        It::Rewind(field_0) => { let _: u32 = field_0; }
        It::Reseat(field_0, field_1) => { let _: warmoot_table::Seat = field_0; let _: Option<warmoot_table::Id> = field_1; }
    } }
    fn traits() where warmoot_table::Step: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::de::DeserializeOwned + serde::ser::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Subject {
    fn variants(it: warmoot_table::Subject) { use warmoot_table::Subject as It; match it {
        It::Members => { }
        It::Round => { }
        It::Motion => { }
        It::Talk => { }
        It::Post => { }
        It::Unknown => { }
        _ => {}
    } }
    fn traits() where warmoot_table::Subject: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Table {
    fn traits() where warmoot_table::Table<super::table_Game::Least>: Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
    fn call_reopen<G>(campaign: warmoot_table::Id, records: &[warmoot_table::Record], checked: warmoot_table::Checked) -> warmoot_table::Table<G> where G: warmoot_table::Game { <warmoot_table::Table<G>>::reopen(campaign, records, checked) }
    fn call_reopen_while<G, T, E>(campaign: warmoot_table::Id, checked: &warmoot_table::Checked, likely: &[warmoot_table::Record], load: impl FnMut() -> Result<(T, Vec<warmoot_table::Record>), E> + Send) -> Result<(warmoot_table::Table<G>, T), E> where G: warmoot_table::Game, T: Send, E: Send { <warmoot_table::Table<G>>::reopen_while(campaign, checked, likely, load) }
    fn call_checked<'it, G>(it: &'it warmoot_table::Table<G>) -> warmoot_table::Checked where G: warmoot_table::Game { <warmoot_table::Table<G>>::checked(it) }
    fn call_propose<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, motion: warmoot_table::Motion) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::propose(it, keys, motion) }
    fn call_propose_in_turn<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, motions: impl IntoIterator<Item = warmoot_table::Motion>) -> Vec<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::propose_in_turn(it, keys, motions) }
    fn call_vote<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, motion: warmoot_table::Id, aye: bool) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::vote(it, keys, motion, aye) }
    fn call_withdraw<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, motion: warmoot_table::Id) -> warmoot_table::Record where G: warmoot_table::Game { <warmoot_table::Table<G>>::withdraw(it, keys, motion) }
    fn call_debates<'it, G>(it: &'it warmoot_table::Table<G>) -> Vec<warmoot_table::Debate> where G: warmoot_table::Game { <warmoot_table::Table<G>>::debates(it) }
    fn call_duties<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, deadline_passed: bool) -> Vec<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::duties(it, keys, deadline_passed) }
    fn call_duties_while_voting<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys) -> Vec<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::duties_while_voting(it, keys) }
    fn call_seal<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, decisions: &[u8]) -> Result<warmoot_table::Record, warmoot_table::CannotSeal> where G: warmoot_table::Game { <warmoot_table::Table<G>>::seal(it, keys, decisions) }
    fn call_has_sealed<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, decisions: &[u8]) -> bool where G: warmoot_table::Game { <warmoot_table::Table<G>>::has_sealed(it, keys, decisions) }
    fn call_moves<'it, G>(it: &'it warmoot_table::Table<G>, author: warmoot_table::Author) -> usize where G: warmoot_table::Game { <warmoot_table::Table<G>>::moves(it, author) }
    fn call_last_move<'it, G>(it: &'it warmoot_table::Table<G>, author: warmoot_table::Author) -> Option<warmoot_table::Id> where G: warmoot_table::Game { <warmoot_table::Table<G>>::last_move(it, author) }
    fn call_hand_over<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, kept_since: Option<warmoot_table::Id>) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::hand_over(it, keys, kept_since) }
    fn call_is_handed_over<'it, G>(it: &'it warmoot_table::Table<G>, author: warmoot_table::Author) -> bool where G: warmoot_table::Game { <warmoot_table::Table<G>>::is_handed_over(it, author) }
    fn call_found<G>(keys: &warmoot_table::SeatKeys, name: &str, device: warmoot_table::Device, profile: Vec<u8>) -> warmoot_table::Table<G> where G: warmoot_table::Game { <warmoot_table::Table<G>>::found(keys, name, device, profile) }
    fn call_founding<'it, G>(it: &'it warmoot_table::Table<G>) -> Option<(warmoot_table::Author, &'it str)> where G: warmoot_table::Game { <warmoot_table::Table<G>>::founding(it) }
    fn call_start<'it, G>(it: &'it warmoot_table::Table<G>, founder: &warmoot_table::SeatKeys, seats: &[Option<warmoot_table::Player>], setup: Vec<u8>) -> Result<warmoot_table::Record, String> where G: warmoot_table::Game { <warmoot_table::Table<G>>::start(it, founder, seats, setup) }
    fn call_start_under<'it, G>(it: &'it warmoot_table::Table<G>, rules: u32, founder: &warmoot_table::SeatKeys, seats: &[Option<warmoot_table::Player>], setup: Vec<u8>) -> Result<warmoot_table::Record, String> where G: warmoot_table::Game { <warmoot_table::Table<G>>::start_under(it, rules, founder, seats, setup) }
    fn call_members<'it, G>(it: &'it warmoot_table::Table<G>) -> Vec<warmoot_table::Player> where G: warmoot_table::Game { <warmoot_table::Table<G>>::members(it) }
    fn call_everyone<'it, G>(it: &'it warmoot_table::Table<G>) -> Vec<warmoot_table::Player> where G: warmoot_table::Game { <warmoot_table::Table<G>>::everyone(it) }
    fn call_admit<'it, G>(it: &'it warmoot_table::Table<G>, founder: &warmoot_table::SeatKeys, joiner: &warmoot_table::Player) -> warmoot_table::Record where G: warmoot_table::Game { <warmoot_table::Table<G>>::admit(it, founder, joiner) }
    fn call_vouch<'it, G>(it: &'it warmoot_table::Table<G>, host: &warmoot_table::SeatKeys, guest: &warmoot_table::Player) -> warmoot_table::Record where G: warmoot_table::Game { <warmoot_table::Table<G>>::vouch(it, host, guest) }
    fn call_move_to<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, device: warmoot_table::Device) -> warmoot_table::Record where G: warmoot_table::Game { <warmoot_table::Table<G>>::move_to(it, keys, device) }
    fn call_devices<'it, G>(it: &'it warmoot_table::Table<G>, member: &warmoot_table::Player) -> Vec<warmoot_table::Device> where G: warmoot_table::Game { <warmoot_table::Table<G>>::devices(it, member) }
    fn call_papers<'it, G>(it: &'it warmoot_table::Table<G>, member: &warmoot_table::Player) -> Vec<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::papers(it, member) }
    fn call_post<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, topic: warmoot_table::Id, to: Option<warmoot_table::Seat>, bytes: &[u8]) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::post(it, keys, topic, to, bytes) }
    fn call_pin<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, topic: warmoot_table::Id, bytes: Vec<u8>) -> warmoot_table::Record where G: warmoot_table::Game { <warmoot_table::Table<G>>::pin(it, keys, topic, bytes) }
    fn call_pinned<'it, G>(it: &'it warmoot_table::Table<G>, topic: warmoot_table::Id) -> impl Iterator<Item = (warmoot_table::Author, &'it [u8])> where G: warmoot_table::Game { <warmoot_table::Table<G>>::pinned(it, topic) }
    fn call_posts<'it, G>(it: &'it warmoot_table::Table<G>, topic: warmoot_table::Id, reader: Option<&warmoot_table::SeatKeys>) -> Vec<warmoot_table::Post> where G: warmoot_table::Game { <warmoot_table::Table<G>>::posts(it, topic, reader) }
    fn call_postage<'it, G>(it: &'it warmoot_table::Table<G>, unposted: &std::collections::BTreeSet<warmoot_table::Id>) -> Option<warmoot_table::Postage> where G: warmoot_table::Game { <warmoot_table::Table<G>>::postage(it, unposted) }
    fn call_is_urgent<'it, G>(it: &'it warmoot_table::Table<G>, unposted: &std::collections::BTreeSet<warmoot_table::Id>) -> bool where G: warmoot_table::Game { <warmoot_table::Table<G>>::is_urgent(it, unposted) }
    fn call_recent<'it, G>(it: &'it warmoot_table::Table<G>) -> impl Iterator<Item = &'it warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::recent(it) }
    fn call_report<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, partner: warmoot_table::Seat, terms: Vec<u8>) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::report(it, keys, partner, terms) }
    fn call_countersign<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, pact: &warmoot_table::Pact) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::countersign(it, keys, pact) }
    fn call_roll<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, call: warmoot_table::RollCall, time: u64) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::roll(it, keys, call, time) }
    fn call_new<G>(campaign: warmoot_table::Id) -> warmoot_table::Table<G> where G: warmoot_table::Game { <warmoot_table::Table<G>>::new(campaign) }
    fn call_campaign<'it, G>(it: &'it warmoot_table::Table<G>) -> warmoot_table::Id where G: warmoot_table::Game { <warmoot_table::Table<G>>::campaign(it) }
    fn call_records<'it, G>(it: &'it warmoot_table::Table<G>) -> impl Iterator<Item = &'it warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::records(it) }
    fn call_size<'it, G>(it: &'it warmoot_table::Table<G>) -> usize where G: warmoot_table::Game { <warmoot_table::Table<G>>::size(it) }
    fn call_holds<'it, G>(it: &'it warmoot_table::Table<G>, record: warmoot_table::Id) -> bool where G: warmoot_table::Game { <warmoot_table::Table<G>>::holds(it, record) }
    fn call_record<'it, G>(it: &'it warmoot_table::Table<G>, id: warmoot_table::Id) -> Option<&'it warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::record(it, id) }
    fn call_vet<'it, G>(it: &'it warmoot_table::Table<G>, courier: warmoot_table::Author, batch: &[warmoot_table::Record]) -> warmoot_table::Verdicts where G: warmoot_table::Game { <warmoot_table::Table<G>>::vet(it, courier, batch) }
    fn call_take_from<'it, G>(it: &'it mut warmoot_table::Table<G>, courier: warmoot_table::Author, batch: &[warmoot_table::Record]) -> warmoot_table::Verdicts where G: warmoot_table::Game { <warmoot_table::Table<G>>::take_from(it, courier, batch) }
    fn call_take<'it, G>(it: &'it mut warmoot_table::Table<G>, batch: &[warmoot_table::Record]) -> warmoot_table::Verdicts where G: warmoot_table::Game { <warmoot_table::Table<G>>::take(it, batch) }
    fn call_rounds<'it, G>(it: &'it warmoot_table::Table<G>) -> &'it [warmoot_table::Round<G>] where G: warmoot_table::Game { <warmoot_table::Table<G>>::rounds(it) }
    fn call_open_round<'it, G>(it: &'it warmoot_table::Table<G>) -> Option<&'it warmoot_table::Round<G>> where G: warmoot_table::Game { <warmoot_table::Table<G>>::open_round(it) }
    fn call_halt<'it, G>(it: &'it warmoot_table::Table<G>) -> Option<warmoot_table::Halt> where G: warmoot_table::Game { <warmoot_table::Table<G>>::halt(it) }
    fn call_problems<'it, G>(it: &'it warmoot_table::Table<G>) -> Vec<warmoot_table::Problem> where G: warmoot_table::Game { <warmoot_table::Table<G>>::problems(it) }
    fn call_seat_of<'it, G>(it: &'it warmoot_table::Table<G>, author: warmoot_table::Author) -> Option<warmoot_table::Seat> where G: warmoot_table::Game { <warmoot_table::Table<G>>::seat_of(it, author) }
    fn call_say<'it, G>(it: &'it warmoot_table::Table<G>, keys: &warmoot_table::SeatKeys, to: Option<warmoot_table::Seat>, text: &str, time: u64) -> Option<warmoot_table::Record> where G: warmoot_table::Game { <warmoot_table::Table<G>>::say(it, keys, to, text, time) }
    fn call_talk<'it, G>(it: &'it warmoot_table::Table<G>, reader: Option<&warmoot_table::SeatKeys>) -> Vec<warmoot_table::Remark> where G: warmoot_table::Game { <warmoot_table::Table<G>>::talk(it, reader) }
    fn call_count_remarks<'it, G>(it: &'it warmoot_table::Table<G>, reader: Option<&warmoot_table::SeatKeys>, wanted: impl Fn(&warmoot_table::Remark) -> bool) -> usize where G: warmoot_table::Game { <warmoot_table::Table<G>>::count_remarks(it, reader, wanted) }
    fn call_conversation<'it, G>(it: &'it warmoot_table::Table<G>, reader: Option<&warmoot_table::SeatKeys>) -> Vec<(warmoot_table::Author, warmoot_table::Remark)> where G: warmoot_table::Game { <warmoot_table::Table<G>>::conversation(it, reader) }
    fn call_count_conversation<'it, G>(it: &'it warmoot_table::Table<G>, reader: Option<&warmoot_table::SeatKeys>, wanted: impl Fn(warmoot_table::Author, &warmoot_table::Remark) -> bool) -> usize where G: warmoot_table::Game { <warmoot_table::Table<G>>::count_conversation(it, reader, wanted) }
}

mod table_Turn {
    fn literal(decided: Vec<warmoot_table::Decided>, pacts: Vec<warmoot_table::Pact>, dice: [u8; 32]) -> warmoot_table::Turn { warmoot_table::Turn { decided, pacts, dice } }
    fn traits() where warmoot_table::Turn: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe {}
}

mod table_Verdicts {
    fn alias(it: warmoot_table::Verdicts) -> Vec<(warmoot_table::Record, Result<(), warmoot_table::BadRecord>)> { it }
}
