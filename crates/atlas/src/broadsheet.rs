//! The Gazette as one picture, in type that can be read on a phone.

use warmoot_rules::{
    Campaign,
    gazette::{Gazette, Place},
};

use crate::{
    Area, Arms,
    poster::{font_faces, overlay},
    sprites,
    svg::{CAPITALS, INK, PAPER, SERIF, Text, fit, put},
    terrain,
    terrain::SEA,
};

const WIDTH: f32 = 1080.0;
const MARGIN: f32 = 56.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
const MIDDLE: f32 = WIDTH / 2.0;
const TYPE: f32 = 35.0;
const RED: &str = "#8f2118";
const GREEN: &str = "#25682e";
/// Of one entry, and of one section. The chat text has the rest.
const MOST_LINES: usize = 6;
const MOST_ENTRIES: usize = 16;

/// A column of type, set from the top down.
struct Sheet {
    out: String,
    foot: f32,
}

/// A whole SVG document, fonts included. `campaign` is the one that the Gazette leaves off at.
pub fn broadsheet(gazette: &Gazette, campaign: &Campaign) -> String {
    let mut sheet = Sheet { out: String::new(), foot: 0.0 };
    sheet.masthead(gazette);
    if let Some(victory) = &gazette.victory {
        sheet.paragraph(victory, MARGIN, &format!(r#"font-weight="700" fill="{RED}""#));
        sheet.foot += 24.0;
    }
    sheet.map(campaign);
    sheet.heading("Results", gazette.results.len());
    for result in &gazette.results {
        sheet.entry(&result.text);
        result.stories.iter().for_each(|it| sheet.paragraph(&it.quoted(), MARGIN + 64.0, r#"font-style="italic""#));
    }
    sheet.section("News", &gazette.news);
    sheet.section("Changed hands", &gazette.conquests);
    sheet.heading("Standings", gazette.standings.len());
    gazette.standings.iter().for_each(|place| sheet.place(place, campaign));
    sheet.heading("Battles to fight", gazette.to_fight.len());
    if let Some(due) = gazette.due.as_ref().filter(|_| !gazette.to_fight.is_empty()) {
        sheet.paragraph(&format!("By {due}"), MARGIN, r#"font-weight="700""#);
    }
    gazette.to_fight.iter().for_each(|line| sheet.entry(line));

    let height = (sheet.foot + 64.0).round();
    let mut out = String::new();
    put!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="{SERIF}" font-size="{TYPE}">"#
    );
    put!(out, "<title>{}</title><style>{}</style>{}", Text(&gazette.campaign), font_faces(), sprites());
    put!(out, r#"<rect width="{WIDTH}" height="{height}" fill="{PAPER}"/>"#);
    put!(
        out,
        r#"<path d="M18 18H{}V{}H18z" fill="none" stroke="{INK}" stroke-width="2"/>"#,
        WIDTH - 18.0,
        height - 18.0
    );
    out + &sheet.out + "</svg>\n"
}

impl Sheet {
    fn write(&mut self, x: f32, below: f32, attributes: &str, escaped: &str) {
        put!(
            self.out,
            r#"<g fill="{INK}"><text x="{x}" y="{:.1}" {attributes}>{escaped}</text></g>"#,
            self.foot + below
        );
    }

    fn rule(&mut self, below: f32, width: f32) {
        put!(
            self.out,
            r#"<path d="M{MARGIN} {:.1}h{INNER}" stroke="{INK}" stroke-width="{width}"/>"#,
            self.foot + below
        );
    }

    fn masthead(&mut self, gazette: &Gazette) {
        let capitals = format!(r#"text-anchor="middle" font-family="{CAPITALS}" font-weight="700""#);
        self.write(
            MIDDLE,
            92.0,
            &format!(r#"{capitals} font-size="30" letter-spacing="9" fill="{RED}""#),
            "THE GAZETTE",
        );
        let (name, size) = fit(&gazette.campaign, 78.0, 0.74, INNER);
        self.write(MIDDLE, 178.0, &format!(r#"{capitals} font-size="{size:.1}""#), &name);
        self.rule(208.0, 4.0);
        self.write(
            MIDDLE,
            256.0,
            r#"text-anchor="middle" font-style="italic" font-size="38""#,
            &Text(&gazette.title).to_string(),
        );
        self.rule(280.0, 1.2);
        self.foot += 304.0;
    }

    fn map(&mut self, campaign: &Campaign) {
        let Area { corner, size } = Area::of(&campaign.map);
        let (top, tall) = (self.foot, (INNER * size.y / size.x).min(1.2 * INNER));
        let frame = format!(r#"x="{MARGIN}" y="{top:.1}" width="{INNER}" height="{tall:.1}""#);
        put!(
            self.out,
            r#"<rect {frame} fill="{SEA}"/><svg {frame} viewBox="{} {} {} {}">"#,
            corner.x,
            corner.y,
            size.x,
            size.y
        );
        put!(self.out, "{}{}</svg>", terrain(&campaign.map), overlay(campaign));
        put!(self.out, r#"<rect {frame} fill="none" stroke="{INK}" stroke-width="3"/>"#);
        self.foot += tall;
    }

    /// None for a section with no entries.
    fn heading(&mut self, words: &str, entries: usize) {
        if entries > 0 {
            self.write(
                MARGIN,
                82.0,
                &format!(r#"font-family="{CAPITALS}" font-weight="700" font-size="38" fill="{RED}""#),
                words,
            );
            self.rule(98.0, 1.2);
            self.foot += 104.0;
        }
    }

    fn section(&mut self, heading: &str, lines: &[String]) {
        self.heading(heading, lines.len());
        lines.iter().take(MOST_ENTRIES).for_each(|line| self.entry(line));
        if let more @ 1.. = lines.len().saturating_sub(MOST_ENTRIES) {
            self.entry(&format!("And {more} more."));
        }
    }

    fn entry(&mut self, words: &str) {
        self.foot += 10.0;
        put!(self.out, r#"<path d="M{MARGIN} {:.1}l7-7l7 7l-7 7z" fill="{RED}"/>"#, self.foot + 26.0);
        self.paragraph(words, MARGIN + 32.0, "");
    }

    fn paragraph(&mut self, words: &str, left: f32, attributes: &str) {
        for line in wrap(words, (WIDTH - MARGIN - left) / TYPE) {
            self.write(left, TYPE, attributes, &Text(&line).to_string());
            self.foot += TYPE * 1.24;
        }
    }

    fn place(&mut self, place: &Place, campaign: &Campaign) {
        let arms = Arms::of(campaign, place.realm).unwrap_or_default().art();
        let (name, size) = fit(&place.name, 38.0, 0.52, 520.0);
        self.write(MARGIN + 40.0, 46.0, r#"text-anchor="end""#, &place.place.to_string());
        put!(self.out, r#"<g transform="translate({} {:.1})">{arms}</g>"#, MARGIN + 86.0, self.foot + 34.0);
        self.write(MARGIN + 128.0, 46.0, &format!(r#"font-weight="700" font-size="{size:.1}""#), &name);
        self.write(776.0, 46.0, r#"text-anchor="end" font-weight="700" font-size="40""#, &place.score.to_string());
        let paint = if place.rise.filter(|rise| *rise != 0).unwrap_or(place.gain) < 0 { RED } else { GREEN };
        self.write(808.0, 46.0, &format!(r#"font-style="italic" fill="{paint}""#), &place.movement());
        self.foot += 62.0;
    }
}

/// Lines no wider than this many ems, by a generous guess at each letter. A word that is too long is broken.
fn wrap(words: &str, room: f32) -> Vec<String> {
    let em = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'f' | 't' | '.' | ',' | ':' | ';' | '\'' | '(' | ')' => 0.29,
        'm' | 'w' => 0.8,
        'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.5,
        _ if letter.len_utf8() < 3 => 0.72,
        _ => 1.05,
    };
    let (mut lines, mut rest) = (Vec::new(), words.trim());
    while !rest.is_empty() {
        let mut width = 0.0;
        let over = rest.char_indices().find(|(_, letter)| {
            width += em(*letter);
            width > room
        });
        let end = over.map_or(rest.len(), |(over, _)| rest[..over].rfind(' ').unwrap_or(over));
        let is_cut_short = lines.len() + 1 == MOST_LINES && end < rest.len();
        lines.push(format!("{}{}", &rest[..end], if is_cut_short { "…" } else { "" }));
        rest = if is_cut_short { "" } else { rest[end..].trim_start() };
    }
    lines
}
