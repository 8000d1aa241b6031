//! Typing a list in, or correcting one.

use warmoot_lists::{Category, Composition, List, Points, Role, Unit};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::widgets::{Dialog, Icon, TextField, Tone, choose, choose_bare, notice, set};

/// A list as it is being typed.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// With the units that it started from.
    list: List,
    rows: Vec<Row>,
}

/// A unit, and its points as they are typed.
type Row = (Unit, String);

fn blank(category: Category) -> Row {
    (Unit::new("", category, Points::ZERO), String::new())
}

fn is_blank((unit, points): &Row) -> bool {
    unit.name.trim().is_empty() && points.trim().is_empty()
}

impl Sheet {
    fn of(list: &List) -> Self {
        let rows = list.units.iter().map(|unit| (unit.clone(), unit.points.to_string()));
        let last = blank(list.units.last().map_or(Category::Characters, |unit| unit.category));
        Self { list: list.clone(), rows: rows.chain([last]).collect() }
    }

    /// Changes a row, and keeps a blank one at the end, in the category of the one before it.
    fn change_row(&mut self, at: usize, change: impl FnOnce(&mut Row)) {
        let rows = &mut self.rows;
        change(&mut rows[at]);
        if at + 2 == rows.len() {
            rows.pop();
            rows.push(blank(rows[at].0.category));
        } else if at + 1 == rows.len() && !is_blank(&rows[at]) {
            rows.push(blank(rows[at].0.category));
        }
    }

    fn read(&self) -> Result<List, String> {
        let unit = |(number, (unit, points)): (usize, &Row)| {
            let unread = || format!("Give row {number}'s points as a number such as 120 or 4.5.");
            Ok(Unit { points: Points::typed(points).ok_or_else(unread)?, ..unit.clone() })
        };
        let filled = (1..).zip(&self.rows).filter(|(_, row)| !is_blank(row));
        let units: Vec<_> = filled.map(unit).collect::<Result<_, String>>()?;
        if units.is_empty() {
            return Err("Give each unit, detachment or character a row, with its points, options included.".into());
        }
        // What was doubted of the file no longer holds once its units are changed.
        let doubts = if units == self.list.units { self.list.doubts.clone() } else { Vec::new() };
        List { units, doubts, ..self.list.clone() }.tidied().map_err(|why| why.to_string())
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What an empty `sheet` starts from.
    pub list: List,
    /// The caller's, so that it outlasts the dialog.
    pub sheet: UseStateHandle<Option<Sheet>>,
    pub on_done: Callback<List>,
    pub on_close: Callback<()>,
}

#[component]
pub fn TypingDialog(props @ Props { list, on_done, on_close, .. }: &Props) -> Html {
    let is_resumed = *use_state(|| props.sheet.is_some());
    let sheet = (*props.sheet).clone().unwrap_or_else(|| Sheet::of(list));
    let row = |(at, (unit, points)): (usize, &Row)| {
        let number = at + 1;
        let categories = Category::LIMITED.into_iter().chain(Some(unit.category).filter(|it| *it == Category::Other));
        let refile = |(unit, _): &mut Row, category| {
            unit.category = category;
            unit.roles.remove(&Role::Character);
            unit.roles.extend((category == Category::Characters).then_some(Role::Character));
        };
        html! {
            <li key={at}>
                <TextField bare=true label={format!("Unit {number}")} placeholder="Unit" value={unit.name.clone()}
                    on_change={edit_row(props, at, |row, name| row.0.name = name)} />
                { choose_bare(&format!("Category {number}"), categories.map(|it| (it, it.name().to_owned())).collect::<Vec<_>>(), &unit.category,
                    edit_row(props, at, refile)) }
                <TextField bare=true label={format!("Points {number}")} placeholder="Points" value={points.clone()}
                    on_change={edit_row(props, at, |row, points| row.1 = points)} />
                { Icon::Close.button(&format!("Clear unit {number}"), edit_row(props, at, |row, _| *row = blank(row.0.category))) }
            </li>
        }
    };
    let footer = match sheet.read() {
        Ok(list) => html! {
            <>
                <strong class="grow" role="status">{ list.total().in_words() }</strong>
                <button class="primary" onclick={on_done.reform(move |_| list.clone())}>{ "Use this list" }</button>
            </>
        },
        Err(why) => html! {
            <>{ notice(Tone::Plain, why) }<button class="primary" disabled=true>{ "Use this list" }</button></>
        },
    };
    let compositions: Vec<_> = Composition::ALL.iter().map(|it| (*it, it.name().to_owned())).collect();
    html! {
        <Dialog class="typing" title="Type a list" {on_close} {footer}>
            if is_resumed && props.sheet.is_some() {
                { notice(Tone::Plain, html! {
                    <>{ "This is as you left it. " }<button class="link" onclick={set(&props.sheet, None)}>{ "Discard the changes" }</button></>
                }) }
            }
            <div class="stack" onkeydown={enter_goes_on}>
                <div class="pair">
                    <TextField label="Name of the list" value={sheet.list.name.clone()} on_change={edit(props, |it, name| it.list.name = name)} />
                    { choose("Composition", compositions, &sheet.list.composition(),
                        edit(props, |it, composition| it.list.set_composition(composition))) }
                </div>
                <ol class="stack tight">{ for sheet.rows.iter().enumerate().map(row) }</ol>
            </div>
        </Dialog>
    }
}

fn edit<In>(props: &Props, change: impl Fn(&mut Sheet, In) + 'static) -> Callback<In> {
    let (sheet, list) = (props.sheet.clone(), props.list.clone());
    Callback::from(move |input| {
        let mut changed = (*sheet).clone().unwrap_or_else(|| Sheet::of(&list));
        change(&mut changed, input);
        sheet.set(Some(changed));
    })
}

fn edit_row<In>(props: &Props, at: usize, change: impl Fn(&mut Row, In) + 'static) -> Callback<In> {
    edit(props, move |sheet, input| sheet.change_row(at, |row| change(row, input)))
}

/// Enter goes on to the next text field. Only from the blank last row does it reach the dialog, and finish the list.
fn enter_goes_on(event: KeyboardEvent) {
    let next = || {
        let field = event.target_dyn_into::<Element>().filter(|it| it.matches("li:last-child input") == Ok(false))?;
        let all = field.closest("dialog").ok()??.query_selector_all("input").ok()?;
        let mut fields = (0..all.length()).filter_map(|at| all.item(at));
        fields.find(|it| *it == *field)?;
        fields.next()?.dyn_into::<HtmlElement>().ok()
    };
    if event.key() == "Enter"
        && !event.is_composing()
        && let Some(next) = next()
    {
        event.stop_propagation();
        _ = next.focus();
    }
}
