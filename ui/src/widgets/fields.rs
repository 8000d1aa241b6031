//! Labelled controls. Each shows the value that it is given and reports the one that the player wants.

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Icon, maybe};

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_change: Callback<String>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// More than one makes a text area.
    #[prop_or(1)]
    pub lines: u8,
    /// Leaves the label to screen readers.
    #[prop_or_default]
    pub bare: bool,
}

#[component]
pub fn TextField(props: &TextProps) -> Html {
    let TextProps { label, value, on_change, placeholder, lines, bare } = props;
    let on_line = on_change.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let on_area = on_change.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="field">
            <span class={classes!(bare.then_some("unseen"))}>{ label }</span>
            if *lines > 1 {
                <textarea dir="auto" rows={lines.to_string()} {value} {placeholder} oninput={on_area} />
            } else {
                <input dir="auto" type="text" autocomplete="off" {value} {placeholder} oninput={on_line} />
            }
        </label>
    }
}

/// A list of named values, of which one is chosen.
pub fn choose<T: Clone + PartialEq + 'static>(
    label: &str,
    options: Vec<(T, String)>,
    value: &T,
    on_change: Callback<T>,
) -> Html {
    select(label, false, options, value, on_change)
}

/// As [`choose`], leaving the label to screen readers.
pub fn choose_bare<T: Clone + PartialEq + 'static>(
    label: &str,
    options: Vec<(T, String)>,
    value: &T,
    on_change: Callback<T>,
) -> Html {
    select(label, true, options, value, on_change)
}

fn select<T: Clone + PartialEq + 'static>(
    label: &str,
    bare: bool,
    options: Vec<(T, String)>,
    value: &T,
    on_change: Callback<T>,
) -> Html {
    let chosen = options.iter().position(|(it, _)| it == value);
    let (values, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let on_change = maybe(&on_change, move |index: usize| values.get(index).cloned());
    html! { <Select label={label.to_owned()} {bare} {names} {chosen} {on_change} /> }
}

/// Not generic, since a component for each type of value would weigh on the first visit.
#[derive(PartialEq, Properties)]
struct SelectProps {
    label: AttrValue,
    bare: bool,
    names: Vec<String>,
    chosen: Option<usize>,
    on_change: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let (node, chosen) = (use_node_ref(), props.chosen.map_or(-1, |index| index as i32));
    // The `selected` attribute has no say once the player has picked an option, and a pick may be refused.
    use_effect({
        let node = node.clone();
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>() {
                select.set_selected_index(chosen);
            }
        }
    });
    let onchange = maybe(&props.on_change, move |event: Event| {
        let select = event.target_unchecked_into::<HtmlSelectElement>();
        let index = usize::try_from(select.selected_index()).ok();
        select.set_selected_index(chosen);
        index
    });
    html! {
        <label class="field">
            <span class={classes!(props.bare.then_some("unseen"))}>{ &props.label }</span>
            <select ref={node} {onchange}>
                { for props.names.iter().map(|name| html! { <option>{ name }</option> }) }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Check(CheckProps { label, checked, on_change }: &CheckProps) -> Html {
    // The box is put back, so that it stays true to `checked` if the change is refused.
    let checked_now = *checked;
    let onchange = on_change.reform(move |event: Event| {
        event.target_unchecked_into::<HtmlInputElement>().set_checked(checked_now);
        !checked_now
    });
    html! { <label class="check"><input type="checkbox" checked={*checked} {onchange} /><span>{ label }</span></label> }
}

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// What is counted, in the plural. The buttons are named "Fewer" and "More" of it.
    pub label: AttrValue,
    pub value: u32,
    #[prop_or_default]
    pub min: u32,
    pub max: u32,
    pub on_change: Callback<u32>,
}

#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    // A disabled button would drop the keyboard's focus as it reached the limit.
    let step = |icon: Icon, word: &str, to: Option<u32>| {
        html! {
            <button type="button" data-repeats="" aria-label={format!("{word} {}", props.label)} aria-disabled={to.is_none().to_string()}
                onclick={maybe(&props.on_change, move |_| to)}>{ icon.html() }</button>
        }
    };
    html! {
        <span class="stepper" role="group" aria-label={&props.label}>
            { step(Icon::Minus, "Fewer", (props.value > props.min).then(|| props.value - 1)) }
            <output>{ props.value }</output>
            { step(Icon::Plus, "More", (props.value < props.max).then(|| props.value + 1)) }
        </span>
    }
}
