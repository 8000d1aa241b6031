//! Orders of events that real connections bring only now and then.
#![allow(clippy::unwrap_used, clippy::panic)]

use warmoot_api::{Action, Reach, Reply, Request, Stage};

use crate::{
    formats::{invitation::Invitation, wire::Answer},
    fuzz::sample::{Files, Sample},
    sync::Member,
};

/// A desk, a phone that has read a line which is not the one that the desk shows, and the one that it shows.
fn stale_link() -> (Sample, Sample, String) {
    let desk = Sample::saved("mid-round/Anna");
    let desk = Sample::reaching(Reach::Loopback, desk.store.contents(), desk.id).unwrap();
    let action = Action::OfferLink { name: "Desk".into() };
    let offered = desk.core.answer(Request::In { campaign: desk.id.to_string(), action }).unwrap();
    let Reply::Invitation(fresh) = offered else { panic!("no line") };
    let phone = Sample::reaching(Reach::Loopback, Files::new(), desk.id).unwrap();
    read(&phone, &Invitation { secret: [0; 16], ..fresh.parse().unwrap() }.to_string());
    (desk, phone, fresh)
}

fn read(phone: &Sample, line: &str) {
    phone.core.answer(Request::Link { line: line.into(), name: "Phone".into() }).unwrap();
}

fn is_refused(phone: &Sample) -> bool {
    matches!(phone.view().unwrap().stage, Stage::Knocking { refusal: Some(_), .. })
}

#[test]
fn a_confided_refusal_of_one_line_does_not_stop_the_next() {
    let (desk, phone, fresh) = stale_link();
    let (host, caller) = (fresh.parse::<Invitation>().unwrap().host, phone.with(|moot| moot.chair().signer.device));
    let asked = phone.with(|moot| moot.confide(host, None)).unwrap();
    let refusal = desk.with(|moot| moot.confide(caller, Some(&asked))).unwrap();
    let hear = || phone.with(|moot| moot.confide(host, Some(&refusal))).unwrap();
    hear();
    assert!(is_refused(&phone));
    read(&phone, &fresh);
    hear();
    assert!(!is_refused(&phone));
}

#[test]
fn a_late_answer_to_one_line_does_not_stop_the_next() {
    let (_, phone, fresh) = stale_link();
    let host = fresh.parse::<Invitation>().unwrap().host;
    let hello = phone.with(|moot| moot.hello(host));
    let hear = || phone.with(|moot| moot.answered(host, &hello, &Answer::No("it has been used".into()))).unwrap();
    hear();
    assert!(is_refused(&phone));
    read(&phone, &fresh);
    hear();
    assert!(!is_refused(&phone));
}
