//! The benchmarks of `docs/speed.md`, each beside its floor. `cargo xtask bench` runs them in release mode.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::indexing_slicing, clippy::panic)]

mod commands;
mod floor;
mod group;
mod online;
mod stored;

use std::time::Instant;

use group::Group;

/// As in both programs. The library leaves the choice to them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Prints each figure as it comes, and remembers those that miss.
#[derive(Default)]
struct Report {
    missed: Vec<String>,
}

impl Report {
    fn ratio(&mut self, what: &str, figure: f64, floor: f64, unit: &str, most: f64) {
        let times = figure / floor;
        self.line(what, format!("{figure:.3} {unit} against {floor:.3}: {times:.2} times"), times, most);
    }

    fn megabytes(&mut self, what: &str, figure: f64, most: f64) {
        self.line(what, format!("{figure:.2} MB"), figure, most);
    }

    fn line(&mut self, what: &str, figures: String, value: f64, most: f64) {
        let limit = if most.is_finite() { format!(" (at most {most})") } else { String::new() };
        println!("{what:<52} {figures}{limit}");
        if value > most {
            self.missed.push(what.into());
        }
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let made = std::hint::black_box(work());
    let taken = start.elapsed().as_secs_f64() * 1e3;
    drop(made);
    taken
}

fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The median of each, taken in turns so that other work on the machine slows both alike.
fn in_turns(turns: usize, mut turn: impl FnMut() -> [f64; 2]) -> [f64; 2] {
    let turns: Vec<_> = (0..turns).map(|_| turn()).collect();
    [0, 1].map(|side| median(turns.iter().map(|turn| turn[side])))
}

#[test]
#[ignore = "run by `cargo xtask bench`"]
fn benchmarks() {
    let (mut report, short, long) = (Report::default(), Group::new(3), Group::new(30));
    println!();
    online::last_seal(&mut report, &short);
    online::last_seal_kept(&mut report, &Group::new(3));
    stored::reopening(&mut report, &short);
    let rounds = long.play();
    stored::taking_in(&mut report, &long, &rounds);
    long.store(&rounds.concat());
    stored::verifying(&mut report, &short, &long);
    stored::one_message(&mut report, &short);
    stored::reading_meanwhile(&mut report, &short, &long, &rounds[0]);
    commands::importing_nothing(&mut report, &short);
    commands::importing_years(&mut report, &long, &rounds);
    commands::demo(&mut report);
    online::serving(&mut report, &short, &long);
    assert!(report.missed.is_empty(), "missed: {:?}", report.missed);
}
