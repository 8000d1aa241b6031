//! Army lists: a builder's file, a list that was typed in or sent, and a typed figure.

use warmoot_lists::{BadList, List, Points, typed_size};

use crate::{
    checks::{printable, survives_json},
    corpus::{Seeds, files},
    positions::POSITIONS,
};

pub fn read(data: &[u8]) {
    judge(warmoot_lists::read(data));
    if let Ok(typed) = serde_json::from_slice::<List>(data) {
        judge(typed.tidied());
    }
    let text = String::from_utf8_lossy(data);
    if let Some(points) = Points::typed(&text) {
        assert_eq!(points.to_string().parse(), Ok(points));
    }
    if let Ok(size) = typed_size(&text) {
        assert!((1..=1_000_000).contains(&size));
    }
}

fn judge(read: Result<List, BadList>) {
    let list = match read {
        Ok(list) => list,
        Err(bad) => return printable(&bad.to_string()),
    };
    // The opponent's app tidies it again, and must see the same list.
    assert_eq!(list.clone().tidied().as_ref(), Ok(&list));
    survives_json(&list);
    printable(&list.name);
    list.units.iter().for_each(|unit| printable(&unit.name));
    let size = list.own_size();
    let check = list.check(size, &POSITIONS[0].settings.limits(size));
    assert!(check.total <= Points::from(size) || !check.problems.is_empty());
    check.problems.iter().for_each(|problem| printable(problem));
    let armoury = list.check_armoury(&["Heron Blade", "crag helms", list.name.as_str()]);
    armoury.problems().iter().for_each(|problem| printable(problem));
}

pub fn seeds() -> Seeds {
    let exported = [".json", ".txt", ".ros"].map(|ending| files("tests/lists", ending)).concat();
    let lists = exported.iter().filter_map(|file| warmoot_lists::read(file).ok());
    let typed = lists.map(|list| serde_json::to_vec(&list).unwrap()).collect();
    let figures = ["2,000 pts", "2.5k", "−4,5", "1 250 points"].map(Vec::from).into();
    [exported, typed, figures].concat()
}
