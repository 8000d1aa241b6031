//! A `.ros` roster. New Recruit's JSON is this XML with attributes as fields and plural elements as arrays, so it is
//! turned into that.

use serde_json::{Map, Value};
use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

use super::refusal::{AGAIN, FROM_EITHER, cut_short, damaged_at, game_data, wrong};
use crate::{BadList, List, entry::Entry, recruit};

/// Reading a roster recurses as deeply as it nests.
const MAX_DEPTH: usize = 64;
const MAX_ELEMENTS: usize = 200_000;

/// The elements whose children are kept, and the attributes that are.
const PLURALS: [&str; 6] = ["forces", "selections", "costs", "costLimits", "categories", "profiles"];
const ATTRIBUTES: [&str; 10] = [
    "name",
    "customName",
    "gameSystemName",
    "catalogueName",
    "type",
    "typeName",
    "group",
    "number",
    "primary",
    "value",
];

#[derive(Default)]
struct Element<'a> {
    name: &'a str,
    fields: Map<String, Value>,
    children: Vec<Value>,
}

impl<'a> Element<'a> {
    fn adopt(&mut self, child: Element<'a>) {
        if PLURALS.contains(&child.name) {
            self.fields.insert(child.name.into(), child.children.into());
        } else if PLURALS.contains(&self.name) {
            self.children.push(child.fields.into());
        }
    }
}

pub fn read(text: &str) -> Result<List, BadList> {
    recruit::read(&Entry::root(&roster(text)?))
}

fn roster(text: &str) -> Result<Map<String, Value>, BadList> {
    let damaged = |offset: usize| {
        let place = Stream::from(text).gen_text_pos_from(offset);
        damaged_at(place.row, place.col)
    };
    let (mut open, mut elements, mut root) = (Vec::<Element>::new(), 0, None);
    // A declaration must come first, but a pasted one may not.
    let start = text.len() - text.trim_start().len();
    let body = text.trim();
    for token in Tokenizer::from(body) {
        let skipped_lines = || text.get(..start).unwrap_or_default().matches('\n').count();
        match token {
            Err(_) if root.is_none() && !open.is_empty() && !body.ends_with("roster>") => return Err(cut_short()),
            Err(error) => return Err(damaged_at(error.pos().row as usize + skipped_lines(), error.pos().col)),
            Ok(Token::DtdStart { .. } | Token::EmptyDtd { .. }) => {
                return Err(wrong("XML with a DOCTYPE, which no roster has", FROM_EITHER));
            }
            Ok(Token::ElementStart { local, .. }) => {
                elements += 1;
                allow(local.as_str(), open.len(), elements)?;
                open.push(Element { name: local.as_str(), ..Element::default() });
            }
            Ok(Token::Attribute { local, value, .. }) if ATTRIBUTES.contains(&local.as_str()) => {
                let plain = unescaped(value.as_str()).ok_or_else(|| damaged(start + value.start()))?;
                let element = open.last_mut().ok_or_else(cut_short)?;
                if element.fields.insert(local.as_str().into(), plain.into()).is_some() {
                    return Err(damaged(start + local.start()));
                }
            }
            Ok(Token::ElementEnd { end, span }) if end != ElementEnd::Open => {
                let is_closed = |it: &Element| !matches!(end, ElementEnd::Close(_, name) if name.as_str() != it.name);
                let element = open.pop().filter(is_closed).ok_or_else(|| damaged(start + span.start()))?;
                match open.last_mut() {
                    Some(parent) => parent.adopt(element),
                    None => root = Some(element.fields),
                }
            }
            Ok(_) => {}
        }
    }
    root.ok_or_else(cut_short)
}

/// `depth` is 0 for the root, and `elements` counts this one.
fn allow(name: &str, depth: usize, elements: usize) -> Result<(), BadList> {
    match name {
        "gameSystem" | "catalogue" if depth == 0 => Err(game_data()),
        _ if depth == 0 && name != "roster" => Err(wrong("XML, but not a .ros roster", FROM_EITHER)),
        _ if depth >= MAX_DEPTH => Err(wrong(&format!("XML nested over {MAX_DEPTH} deep, which no roster is"), AGAIN)),
        _ if elements > MAX_ELEMENTS => {
            Err(wrong(&format!("XML of over {MAX_ELEMENTS} elements, too large for an army list"), AGAIN))
        }
        _ => Ok(()),
    }
}

/// `None` for a bare ampersand, or an entity that XML itself does not define.
fn unescaped(value: &str) -> Option<String> {
    let (mut stream, mut plain) = (Stream::from(value), String::new());
    loop {
        plain.push_str(stream.consume_bytes(|_, byte| byte != b'&').as_str());
        if stream.at_end() {
            return Some(plain);
        }
        let Reference::Char(letter) = stream.consume_reference().ok()? else { return None };
        plain.push(letter);
    }
}
