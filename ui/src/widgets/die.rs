//! A rolled die.

use yew::prelude::*;

/// Pips up to six, and a numeral beyond.
pub fn die(face: u8) -> Html {
    let pips: &[(u8, u8)] = match face {
        1 => &[(12, 12)],
        2 => &[(7, 7), (17, 17)],
        3 => &[(7, 7), (12, 12), (17, 17)],
        4 => &[(7, 7), (17, 7), (7, 17), (17, 17)],
        5 => &[(7, 7), (17, 7), (12, 12), (7, 17), (17, 17)],
        6 => &[(7, 6), (17, 6), (7, 12), (17, 12), (7, 18), (17, 18)],
        _ => &[],
    };
    html! {
        <svg class="die" viewBox="0 0 24 24" role="img" aria-label={format!("a roll of {face}")}>
            <rect x="1" y="1" width="22" height="22" rx="5" />
            { for pips.iter().map(|(x, y)| html! { <circle cx={x.to_string()} cy={y.to_string()} r="2.2" /> }) }
            if pips.is_empty() {
                <text x="12" y="16.5">{ face }</text>
            }
        </svg>
    }
}
