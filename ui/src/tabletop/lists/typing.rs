//! Typing a list in, or correcting one.

use warmoot_lists::{Category, List, Points, Role, Unit};
use yew::prelude::*;

use crate::widgets::{Dialog, Icon, Select, TextField, Tone, bind, notice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: List,
    pub on_done: Callback<List>,
    pub on_close: Callback<()>,
}

/// A unit, and its points as they are typed.
type Row = (Unit, String);

fn blank(category: Category) -> Row {
    (Unit::new("", category, Points::ZERO), String::new())
}

fn is_blank((unit, points): &Row) -> bool {
    unit.name.trim().is_empty() && points.trim().is_empty()
}

#[component]
pub fn TypingDialog(Props { list, on_done, on_close }: &Props) -> Html {
    let name = use_state(|| list.name.clone());
    let rows = use_state(|| {
        let rows = list.units.iter().map(|unit| (unit.clone(), unit.points.to_string()));
        rows.chain([blank(list.units.last().map_or(Category::Characters, |unit| unit.category))]).collect::<Vec<Row>>()
    });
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
                    on_change={edit(&rows, at, |row, name| row.0.name = name)} />
                <Select<Category> bare=true label={format!("Category {number}")} value={unit.category}
                    options={categories.map(|it| (it, it.name().to_owned())).collect::<Vec<_>>()} on_change={edit(&rows, at, refile)} />
                <TextField bare=true label={format!("Points {number}")} placeholder="Points" value={points.clone()}
                    on_change={edit(&rows, at, |row, points| row.1 = points)} />
                { Icon::Close.button(&format!("Clear unit {number}"), edit(&rows, at, |row, _| *row = blank(row.0.category))) }
            </li>
        }
    };
    let typed = read(List { name: (*name).clone(), ..list.clone() }, &rows);
    let footer = match typed {
        Ok(list) => html! {
            <>
                <strong class="grow" role="status">{ list.total().in_words() }</strong>
                <button class="primary" onclick={on_done.reform(move |_| list.clone())}>{ "Use this list" }</button>
            </>
        },
        Err(why) => {
            html! { <>{ notice(Tone::Plain, why) }<button class="primary" disabled=true>{ "Use this list" }</button></> }
        }
    };
    html! {
        <Dialog class="typing" title="Type a list" {on_close} {footer}>
            <TextField label="Name of the list" value={(*name).clone()} on_change={bind(&name)} />
            <ol class="stack tight">{ for rows.iter().enumerate().map(row) }</ol>
        </Dialog>
    }
}

/// Changes a row, and keeps a blank one at the end, in the category of the one before it.
fn edit<In>(rows: &UseStateHandle<Vec<Row>>, at: usize, change: impl Fn(&mut Row, In) + 'static) -> Callback<In> {
    let rows = rows.clone();
    Callback::from(move |input| {
        let mut changed = (*rows).clone();
        change(&mut changed[at], input);
        if at + 2 == changed.len() {
            changed.pop();
            changed.push(blank(changed[at].0.category));
        } else if at + 1 == changed.len() && !is_blank(&changed[at]) {
            changed.push(blank(changed[at].0.category));
        }
        rows.set(changed);
    })
}

fn read(list: List, rows: &[Row]) -> Result<List, String> {
    let unit = |(number, (unit, points)): (usize, &Row)| {
        let points = points.parse().map_err(|wanted| format!("Give row {number}'s points as {wanted}."))?;
        Ok(Unit { points, ..unit.clone() })
    };
    let units: Vec<_> = (1..).zip(rows).filter(|(_, row)| !is_blank(row)).map(unit).collect::<Result<_, String>>()?;
    if units.is_empty() {
        return Err("Give each unit or character a row, with its points, options included.".into());
    }
    // What was doubted of the file no longer holds once its units are changed.
    let doubts = if units == list.units { list.doubts.clone() } else { Vec::new() };
    List { units, doubts, ..list }.tidied().map_err(|why| why.to_string())
}
