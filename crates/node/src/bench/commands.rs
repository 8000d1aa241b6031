//! The real program, from its start to its end.

use std::{
    env, fs,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use warmoot_table::Record;

use super::{
    Report,
    group::{Group, document, seats},
    in_turns, milliseconds,
};

pub fn warmoot() -> Command {
    let mut command = Command::new(env::var_os("WARMOOT_PROGRAM").expect("`cargo xtask bench` names the program"));
    command.env("WARMOOT_NETWORK", "loopback").stderr(Stdio::null());
    command
}

/// The time that it takes, and the JSON that it prints.
fn run(command: &mut Command) -> (f64, serde_json::Value) {
    let mut printed = Vec::new();
    let taken = milliseconds(|| {
        let output = command.arg("--json").output().unwrap();
        assert!(output.status.success());
        printed = output.stdout;
    });
    (taken, serde_json::from_slice(&printed).unwrap())
}

pub fn importing_nothing(report: &mut Report, group: &Group) {
    let [importing, status] = in_turns(21, || {
        let (importing, news) =
            run(warmoot().arg("import").arg(group.path("turn.warmoot")).arg("--home").arg(group.path(0)));
        assert_eq!(news["new_records"], 0);
        [importing, run(warmoot().args(["status", "--home"]).arg(group.path(0))).0]
    });
    report.ratio("Importing a file with nothing new, to `status`", importing, status, "ms", 2.0);
}

/// The megabytes that a running program has held at most. `None` once it has ended.
pub fn peak_memory(program: &Child) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", program.id())).ok()?;
    let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1)?;
    Some(peak.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// `years` are the group's records, the lobby's first.
pub fn importing_years(report: &mut Report, group: &Group, years: &[Vec<Record>]) {
    let [behind, new] = [3, 0].map(|held| {
        let home = group.path(format!("behind-{held}"));
        drop(group.store_in(&home, 0, &document(&years[..=held].concat()).save_nocompress()));
        let mut command = warmoot();
        command.arg("import").arg(group.path("turn.warmoot")).arg("--home").arg(home);
        let mut program = command.stdout(Stdio::null()).spawn().unwrap();
        let peaks = std::iter::from_fn(|| peak_memory(&program)).inspect(|_| thread::sleep(Duration::from_millis(2)));
        let peak = peaks.fold(0.0, f64::max);
        assert!(program.wait().unwrap().success());
        peak
    });
    report.ratio("Memory to import 30 years over 3, to over the lobby", behind, new, "MB", 1.5);
}

pub fn demo(report: &mut Report) {
    let play = |years: &str| {
        let (taken, end) =
            run(warmoot().args(["demo", "--players", &seats().to_string(), "--seed", "1", "--years", years]));
        (taken, end["rounds_closed"].as_f64().unwrap())
    };
    let [long, short] = in_turns(3, || [play("30"), play("3")].map(|(taken, rounds)| taken / rounds));
    report.ratio("A round of a 30-year demo, to a 3-year one", long, short, "ms", 1.3);
}
