//! The real program, from its start to its end.

use std::{
    env,
    process::{Command, Stdio},
};

use super::{Report, group::Group, in_turns, milliseconds};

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

pub fn demo(report: &mut Report) {
    let play = |years: &str| {
        let (taken, end) = run(warmoot().args([
            "demo",
            "--players",
            &super::group::seats().to_string(),
            "--seed",
            "1",
            "--years",
            years,
        ]));
        (taken, end["rounds_closed"].as_f64().unwrap())
    };
    let [long, short] = in_turns(3, || [play("30"), play("3")].map(|(taken, rounds)| taken / rounds));
    report.ratio("A round of a 30-year demo, to a 3-year one", long, short, "ms", 1.3);
}
