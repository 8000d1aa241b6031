//! `gazette`: the season's news, as text or in a file.

use serde_json::json;
use warmoot_api::{Export, query};

use crate::{
    args::GazetteArgs,
    files::export,
    output::{Outcome, Output},
    place::Visit,
};

pub fn gazette(visit: &Visit, GazetteArgs { file, when }: GazetteArgs) -> Outcome<Output> {
    let seasons = visit.act(query::Gazette(None))?.seasons;
    let season = seasons.iter().copied().rfind(|date| when.covers(*date)).ok_or_else(|| {
        let seasons: Vec<_> = seasons.iter().map(ToString::to_string).collect();
        format!("that season has no Gazette. These have: {}", seasons.join("; "))
    })?;
    let Some(file) = file else {
        let gazette = visit.act(query::Gazette(Some(season)))?;
        let text = gazette.chat_text();
        return Ok(Output {
            lines: text.lines().map(String::from).collect(),
            json: json!({ "text": text, "gazette": gazette }),
        });
    };
    let what = match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "png" => Export::GazettePng(Some(season)),
        "svg" => Export::GazetteSvg(Some(season)),
        "html" | "htm" if when.is_any() => Export::Book,
        "html" | "htm" => return Err("the web page holds every season: leave out --year and --season".into()),
        _ => return Err("end the name in .png or .svg for the picture, or .html for the whole campaign".into()),
    };
    export(visit, what, &file)
}
