//! The whole campaign as one web page that needs no other file.

use warmoot_rules::{
    Campaign, Map, RealmId,
    gazette::{Gazette, Saga, Tally},
};

use crate::{
    Area, Arms,
    poster::{font_faces, overlay},
    same_terrain, sprites,
    svg::{Text, put},
    terrain,
};

const STYLE: &str = include_str!("../art/book.css");
/// So that nothing in it could run or fetch, even if a name escaped its escaping.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

struct Book<'a> {
    out: String,
    /// Each is drawn once, and used by every season that has it.
    grounds: Vec<&'a Map>,
}

pub fn book(saga: &Saga) -> String {
    let issues: Vec<_> = saga.seasons().into_iter().filter_map(|date| saga.gazette(Some(date))).collect();
    let mut book = Book { out: String::new(), grounds: Vec::new() };
    let name = Text(saga.name);
    put!(book.out, "<header><h1><bdi>{name}</bdi></h1><p>{} to {}</p>", saga.beginning().date, saga.now.date);
    if let Some((latest, _)) = issues.last() {
        let victory = latest.victory.as_deref().unwrap_or("The campaign goes on.");
        put!(book.out, r#"<p class="victory">{}</p></header>"#, Text(victory));
        book.table(saga, latest);
    }
    book.list("The roll of honour", &saga.now.roll_of_honour().into_iter().skip(1).collect::<Vec<_>>());
    book.out += "<section><h2>The beginning</h2>";
    book.map(saga.beginning());
    let brought =
        saga.beginning().affairs().results.iter().map(|it| format!("{}: {}.", it.date, it.describe(saga.beginning())));
    book.list("Earlier results", &brought.collect::<Vec<_>>());
    book.out += "</section>";
    issues.iter().for_each(|(gazette, campaign)| book.season(gazette, campaign));

    let mut out = String::new();
    put!(
        out,
        r#"<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="{POLICY}">"#
    );
    put!(out, r#"<meta name="viewport" content="width=device-width, initial-scale=1"><title>{name}</title>"#);
    put!(out, r#"<style>{}{STYLE}</style><svg class="store" aria-hidden="true">{}<defs>"#, font_faces(), sprites());
    for (number, map) in book.grounds.iter().enumerate() {
        put!(out, r#"<g id="ground-{number}">{}</g>"#, terrain(map));
    }
    format!("{out}</defs></svg><main>{}</main></html>\n", book.out)
}

fn who(campaign: &Campaign, realm: RealmId) -> String {
    let arms = Arms::of(campaign, realm).unwrap_or_default().art();
    format!(
        r#"<svg class="arms" viewBox="-24 -26 48 52" aria-hidden="true">{arms}</svg><bdi>{}</bdi>"#,
        Text(&campaign.name(realm))
    )
}

impl<'a> Book<'a> {
    fn table(&mut self, saga: &Saga, latest: &Gazette) {
        self.out += "<table><tr><th><th>Realm<th>Won<th>Drawn<th>Lost<th>Score";
        let placed = latest.standings.iter().map(|it| (it.realm, it.place.to_string(), it.score.to_string()));
        let gone = saga.now.realm_ids().filter(|realm| latest.standings.iter().all(|it| it.realm != *realm));
        for (realm, place, score) in placed.chain(gone.map(|realm| (realm, String::new(), "left".into()))) {
            let Tally { won, drawn, lost, .. } = saga.tally(realm);
            let army = Text(saga.now.ruler(realm).map_or("", |ruler| ruler.faction.name()));
            put!(self.out, "<tr><td>{place}<th>{} <i><bdi>{army}</bdi></i>", who(saga.now, realm));
            put!(self.out, "<td>{won}<td>{drawn}<td>{lost}<td><b>{score}</b>");
        }
        self.out += "</table>";
    }

    fn season(&mut self, gazette: &Gazette, campaign: &'a Campaign) {
        put!(self.out, "<section><h2>{}</h2>", Text(&gazette.title));
        self.map(campaign);
        self.out += r#"<ol class="scores">"#;
        for place in &gazette.standings {
            put!(self.out, "<li>{} <b>{}</b> <i>{}</i>", who(campaign, place.realm), place.score, place.movement());
        }
        self.out += if gazette.results.is_empty() { "</ol><ul>" } else { "</ol><h3>Results</h3><ul>" };
        for result in &gazette.results {
            put!(self.out, "<li>{}", Text(&result.text));
            for story in &result.stories {
                let lines: Vec<_> = story.text.lines().map(|line| Text(line).to_string()).collect();
                put!(
                    self.out,
                    r#"<blockquote dir="auto">{}<cite>{}</cite></blockquote>"#,
                    lines.join("<br>"),
                    Text(&story.by)
                );
            }
        }
        self.out += "</ul>";
        self.list("News", &gazette.news);
        self.list("Changed hands", &gazette.conquests);
        self.out += "</section>";
    }

    fn list(&mut self, heading: &str, lines: &[String]) {
        if !lines.is_empty() {
            let items: String = lines.iter().map(|line| format!("<li>{}", Text(line))).collect();
            put!(self.out, "<h3>{heading}</h3><ul>{items}</ul>");
        }
    }

    fn map(&mut self, campaign: &'a Campaign) {
        if !self.grounds.last().is_some_and(|last| same_terrain(last, &campaign.map)) {
            self.grounds.push(&campaign.map);
        }
        let (Area { corner, size }, ground) = (Area::of(&campaign.map), self.grounds.len() - 1);
        put!(
            self.out,
            r#"<svg class="map" role="img" aria-label="The map" viewBox="{} {} {} {}">"#,
            corner.x,
            corner.y,
            size.x,
            size.y
        );
        put!(self.out, r##"<use href="#ground-{ground}"/>{}</svg>"##, overlay(campaign));
    }
}
