//! For each kind of public item, code that compiles only while the item is as it was.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::{
    catalogue::{Catalogue, Entry, item, list, tagged, text},
    render::{Renderer, angled, joined},
};

/// The compiler implements these, and a caller on stable Rust cannot name them.
const UNSTABLE: [&str; 3] = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];
const DERIVED: &str = "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]";

pub fn program(catalogue: &Catalogue, release: u32) -> Result<String> {
    let mut program = format!("//! Written by `cargo xtask promise {release}`, and never edited.\n");
    for entry in &catalogue.entries {
        let renderer = Renderer { catalogue, library: entry.library, stand_ins: BTreeMap::new() };
        let lines = uses(&renderer, entry).with_context(|| format!("cannot write a use of {}", entry.path))?;
        program += &format!("\nmod {} {{\n    {}\n}}\n", module_name(&entry.path), lines.join("\n    "));
    }
    Ok(program)
}

fn module_name(path: &str) -> String {
    path.trim_start_matches("warmoot_").replace("::", "_")
}

fn uses(renderer: &Renderer, Entry { path, item: used, .. }: &Entry) -> Result<Vec<String>> {
    if used.is_null() {
        return Ok(vec![format!("use {path};")]);
    }
    match tagged(&used["inner"]) {
        ("function", function) => Ok(vec![call(renderer, path, text(&used["name"]), function, &Value::Null)?]),
        ("constant", constant) => Ok(vec![format!("const IT: {} = {path};", renderer.of_type(&constant["type"])?)]),
        ("static", value) => Ok(vec![format!("static IT: &{} = &{path};", renderer.of_type(&value["type"])?)]),
        ("type_alias", alias) => {
            let (renderer, own) = instance(renderer, path, &alias["generics"])?;
            Ok(vec![format!("fn alias(it: {own}) -> {} {{ it }}", renderer.of_type(&alias["type"])?)])
        }
        ("trait", described) => implementations(renderer, path, described),
        (kind @ ("struct" | "enum"), described) => {
            let blocks = list(&described["impls"]).iter().map(|id| &item(renderer.library, id)["inner"]["impl"]);
            let (concrete, own) = instance(&bounded(renderer, blocks.clone())?, path, &described["generics"])?;
            let concrete = concrete.with("Self", &own);
            let mut lines = match kind {
                "struct" => fields(&concrete, path, &Shape::of(&concrete, used, &described["kind"])?),
                _ => variants(&concrete, path, used, described)?,
            };
            let (inherent, of_traits): (Vec<_>, Vec<_>) = blocks.partition(|block| block["trait"].is_null());
            lines.push(traits(&concrete, &of_traits)?);
            for block in inherent {
                lines.extend(methods(renderer, path, block)?);
            }
            Ok(lines)
        }
        (kind, _) => bail!("cannot use an item of the kind {kind:?}"),
    }
}

/// With a choice for each parameter that a type leaves free, and one of its impls bounds by a trait of ours.
fn bounded<'a, 'b>(renderer: &Renderer<'a>, blocks: impl Iterator<Item = &'b Value>) -> Result<Renderer<'a>> {
    let mut bounded = renderer.clone();
    for block in blocks.filter(|block| block["blanket_impl"].is_null()) {
        let chosen = concrete(renderer, &block["generics"])?.stand_ins.into_iter();
        bounded.stand_ins.extend(chosen.filter(|(_, stand_in)| stand_in.ends_with("::Least")));
    }
    Ok(bounded)
}

/// A generic type at one choice of its parameters: the renderer that makes that choice, and the type.
fn instance<'a>(renderer: &Renderer<'a>, path: &str, generics: &Value) -> Result<(Renderer<'a>, String)> {
    let renderer = concrete(renderer, generics)?;
    let arguments: Vec<_> = list(&generics["params"]).iter().map(|it| renderer.name(text(&it["name"]))).collect();
    Ok((renderer, format!("{path}{}", angled(&arguments))))
}

/// A parameter that one of our traits bounds is the program's own implementation of it. Any other is `u8`.
fn concrete<'a>(renderer: &Renderer<'a>, generics: &Value) -> Result<Renderer<'a>> {
    let mut renderer = renderer.with("'_", "'static");
    for parameter in list(&generics["params"]) {
        let name = text(&parameter["name"]);
        // The compiler's own impls leave out the bounds that the type has.
        if renderer.stand_ins.contains_key(name) {
            continue;
        }
        let stated = list(&generics["where_predicates"]).iter().map(|it| &it["bound_predicate"]);
        let stated = stated.filter(|it| it["type"]["generic"] == name).flat_map(|it| list(&it["bounds"]));
        let mut stand_in = if name.starts_with('\'') { "'static" } else { "u8" }.to_owned();
        for bound in list(&parameter["kind"]["type"]["bounds"]).iter().chain(stated) {
            let id = &bound["trait_bound"]["trait"]["id"];
            if !item(renderer.library, id).is_null() && item(renderer.library, id)["crate_id"] == 0 {
                stand_in = format!("super::{}::Least", module_name(&renderer.catalogue.path_of(renderer.library, id)?));
            }
        }
        renderer = renderer.with(name, &stand_in);
    }
    Ok(renderer)
}

/// The public fields of a struct or a variant.
struct Shape {
    is_tuple: bool,
    /// Names, or positions, and types. A type that has no public path is `_`.
    fields: Vec<(String, String)>,
    /// Whether a caller may list the fields as all that there are.
    is_closed: bool,
}

impl Shape {
    fn of(renderer: &Renderer, owner: &Value, kind: &Value) -> Result<Self> {
        let (kind, held) = tagged(kind);
        let is_tuple = kind == "tuple";
        let ids = list(if is_tuple { held } else { &held["fields"] });
        let mut fields = Vec::new();
        for field in ids.iter().filter(|id| !id.is_null()).map(|id| item(renderer.library, id)) {
            fields.push((text(&field["name"]).to_owned(), renderer.of_type(&field["inner"]["struct_field"])?));
        }
        let has_private = fields.len() < ids.len() || held["has_stripped_fields"] == true;
        Ok(Self { is_tuple, fields, is_closed: !has_private && !is_open(owner) })
    }

    fn variables(&self) -> Vec<String> {
        let variable = |name: &String| if self.is_tuple { format!("field_{name}") } else { name.clone() };
        self.fields.iter().map(|(name, _)| variable(name)).collect()
    }

    /// What follows the name, in a literal and in a pattern.
    fn body(&self) -> String {
        let mut parts = self.variables();
        if !self.is_closed {
            parts.push("..".into());
        }
        match (parts.is_empty(), self.is_tuple) {
            (true, false) => String::new(),
            (_, true) => format!("({})", parts.join(", ")),
            (false, false) => format!(" {{ {} }}", parts.join(", ")),
        }
    }
}

fn is_open(described: &Value) -> bool {
    list(&described["attrs"]).iter().any(|attribute| attribute == "non_exhaustive")
}

fn fields(renderer: &Renderer, path: &str, shape: &Shape) -> Vec<String> {
    let own = renderer.name("Self");
    if shape.is_closed {
        let typed = shape.variables().into_iter().zip(&shape.fields).map(|(name, (_, of))| format!("{name}: {of}"));
        return vec![format!("fn literal({}) -> {own} {{ {path}{} }}", Vec::from_iter(typed).join(", "), shape.body())];
    }
    shape.fields.iter().map(|(name, of)| format!("fn field_{name}(it: {own}) -> {of} {{ it.{name} }}")).collect()
}

fn variants(renderer: &Renderer, path: &str, used: &Value, described: &Value) -> Result<Vec<String>> {
    let all: Vec<_> = list(&described["variants"]).iter().map(|id| item(renderer.library, id)).collect();
    let can_be_cast = !is_open(used) && all.iter().all(|it| it["inner"]["variant"]["kind"] == "plain");
    let mut lines = vec![format!("fn variants(it: {}) {{ use {path} as It; match it {{", renderer.name("Self"))];
    let mut number = 0;
    for variant in all {
        let (name, described) = (text(&variant["name"]), &variant["inner"]["variant"]);
        let shape = Shape::of(renderer, variant, &described["kind"])?;
        let typed = shape.variables().into_iter().zip(&shape.fields);
        let mut checks: Vec<_> = typed.map(|(variable, (_, of))| format!("let _: {of} = {variable}; ")).collect();
        if can_be_cast {
            number = text(&described["discriminant"]["value"]).parse::<i128>().unwrap_or(number);
            checks.push(format!("const _: () = assert!(It::{name} as i128 == {number}); "));
            number += 1;
        }
        lines.push(format!("    It::{name}{} => {{ {}}}", shape.body(), checks.concat()));
    }
    if is_open(used) {
        lines.push("    _ => {}".into());
    }
    lines.push("} }".into());
    Ok(lines)
}

/// A `where` that names no parameter must hold for the function to compile.
fn traits(renderer: &Renderer, blocks: &[&Value]) -> Result<String> {
    let mut implemented = BTreeMap::<String, BTreeSet<String>>::new();
    for block in blocks {
        let name = text(&block["trait"]["path"]).rsplit("::").next().unwrap_or_default();
        if !block["blanket_impl"].is_null() || block["is_negative"] == true || UNSTABLE.contains(&name) {
            continue;
        }
        let renderer = concrete(renderer, &block["generics"])?;
        let own = renderer.of_type(&block["for"])?;
        let renderer = renderer.with("Self", &own);
        let mut associated = Vec::new();
        for member in list(&block["items"]).iter().map(|id| item(renderer.library, id)) {
            if let ("assoc_type", described) = tagged(&member["inner"]) {
                associated.push(format!("{} = {}", text(&member["name"]), renderer.of_type(&described["type"])?));
            }
        }
        let bound = match name {
            "Deserialize" => "serde::de::DeserializeOwned".into(),
            _ => renderer.path(&block["trait"], associated)?,
        };
        implemented.entry(own).or_default().insert(bound);
    }
    let predicates =
        implemented.into_iter().map(|(own, all)| Ok(format!("{own}: {}", Vec::from_iter(all).join(" + "))));
    Ok(format!("fn traits() where {} {{}}", joined(predicates, ", ")?))
}

fn methods(renderer: &Renderer, path: &str, block: &Value) -> Result<Vec<String>> {
    let own = renderer.with("'_", "'own").of_type(&block["for"])?;
    let renderer = renderer.with("Self", &own);
    let mut lines = Vec::new();
    for member in list(&block["items"]).iter().map(|id| item(renderer.library, id)) {
        let name = text(&member["name"]);
        lines.push(match tagged(&member["inner"]) {
            ("function", function) => call(&renderer, &format!("<{own}>::{name}"), name, function, &block["generics"])?,
            ("assoc_const", constant) => {
                format!("const {name}: {} = {path}::{name};", renderer.of_type(&constant["type"])?)
            }
            (kind, _) => bail!("cannot use a member of the kind {kind:?}"),
        });
    }
    Ok(lines)
}

/// A function with the same signature, which passes its arguments on. `outer` are the generics of its `impl`.
fn call(renderer: &Renderer, callee: &str, name: &str, function: &Value, outer: &Value) -> Result<String> {
    let (mut parameters, mut predicates) = renderer.generics(outer)?;
    let (own_parameters, own_predicates) = renderer.generics(&function["generics"])?;
    parameters.extend(own_parameters);
    predicates.extend(own_predicates);
    if renderer.name("Self").contains("'own") {
        parameters.push("'own".into());
    }

    let (mut variables, mut inputs, mut returning) = (Vec::new(), Vec::new(), renderer.clone());
    for (index, input) in list(&function["sig"]["inputs"]).iter().enumerate() {
        let (given, described) = (text(&input[0]), &input[1]);
        // What a method returns borrows from `self`. A free function has to say so.
        let borrows_self = given == "self" && tagged(described).0 == "borrowed_ref";
        if borrows_self && described["borrowed_ref"]["lifetime"].is_null() {
            returning = renderer.with("'_", "'it");
            parameters.push("'it".into());
        }
        let is_plain = given.len() > 1 && given.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        let variable = match given {
            "self" => "it".to_owned(),
            _ if is_plain => given.to_owned(),
            _ => format!("argument_{index}"),
        };
        inputs.push(format!("{variable}: {}", if borrows_self { &returning } else { renderer }.of_type(described)?));
        variables.push(variable);
    }
    parameters.sort_by_key(|parameter| !parameter.starts_with('\''));

    let mut output = returning.output(&function["sig"]["output"])?;
    if function["header"]["is_async"] == true {
        output = format!(" -> impl Future<Output = {}> + Send", output.strip_prefix(" -> ").unwrap_or("()"));
    }
    let constant = if function["header"]["is_const"] == true { "const " } else { "" };
    let bounds = if predicates.is_empty() { String::new() } else { format!(" where {}", predicates.join(", ")) };
    let (generics, inputs, variables) = (angled(&parameters), inputs.join(", "), variables.join(", "));
    Ok(format!("{constant}fn call_{name}{generics}({inputs}){output}{bounds} {{ {callee}({variables}) }}"))
}

/// `Least` has only what the trait requires, and `Most` also what it provides.
fn implementations(renderer: &Renderer, path: &str, described: &Value) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for implementer in ["Least", "Most"] {
        lines.push(format!("{DERIVED} pub struct {implementer};"));
        lines.push(format!("impl {path} for {implementer} {{"));
        for member in list(&described["items"]).iter().map(|id| item(renderer.library, id)) {
            let (line, is_provided) = implemented(renderer, member)?;
            if implementer == "Most" || !is_provided {
                lines.push(format!("    {line}"));
            }
        }
        lines.push("}".into());
    }
    Ok(lines)
}

/// A trait's member as an `impl` has it, and whether the trait provides it.
fn implemented(renderer: &Renderer, member: &Value) -> Result<(String, bool)> {
    let name = text(&member["name"]);
    Ok(match tagged(&member["inner"]) {
        ("assoc_type", described) => (format!("type {name} = ();"), !described["type"].is_null()),
        ("assoc_const", constant) => {
            let line = format!("const {name}: {} = unimplemented!();", renderer.of_type(&constant["type"])?);
            (line, !constant["value"].is_null())
        }
        ("function", function) => {
            let (parameters, predicates) = renderer.generics(&function["generics"])?;
            let input = |input: &Value| Ok(format!("{}: {}", text(&input[0]), renderer.of_type(&input[1])?));
            let inputs = joined(list(&function["sig"]["inputs"]).iter().map(input), ", ")?;
            let (generics, output) = (angled(&parameters), renderer.output(&function["sig"]["output"])?);
            let bounds =
                if predicates.is_empty() { String::new() } else { format!(" where {}", predicates.join(", ")) };
            (
                format!("fn {name}{generics}({inputs}){output}{bounds} {{ unimplemented!() }}"),
                function["has_body"] == true,
            )
        }
        (kind, _) => bail!("cannot implement a member of the kind {kind:?}"),
    })
}
