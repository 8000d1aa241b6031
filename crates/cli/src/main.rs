//! `warmoot`: everything that the app does, from the command line.

mod args;
mod battles;
mod corner;
mod demo;
mod devices;
mod doctor;
mod economy;
mod files;
mod gazette;
mod list;
mod lobby;
mod log;
mod motions;
mod names;
mod network;
mod online;
mod output;
mod place;
mod play;
mod seating;
mod status;
mod talk;
mod time;
mod upkeep;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use warmoot_api::{Export, query};

use crate::{
    args::{Args, Command},
    output::{Outcome, Output},
    place::Place,
};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let args = Args::parse();
    let place = Place { home: args.home, reach: args.network, campaign: args.campaign };
    match run(args.command, &place).and_then(|output| output.print(args.json)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(refusal) => {
            output::aside(&format!("warmoot: {refusal}"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, place: &Place) -> Outcome<Output> {
    let visit = || place.visit();
    match command {
        Command::New(new) => lobby::found(place, new),
        Command::Practise { ruler, realms, rules } => lobby::practise(place, ruler, realms, &rules),
        Command::Invite => lobby::invite(&visit()?),
        Command::Join { invitation, ruler, wait } => {
            online::join(place, query::Join { invitation, ruler: ruler.into() }, wait)
        }
        Command::Watch { invitation, name, wait } => online::join(place, query::Watch { invitation, name }, wait),
        Command::Admit { name } => status::after(&visit()?, query::Admit { name }),
        Command::TurnAway { name } => status::after(&visit()?, query::TurnAway { name }),
        Command::Change(change) => seating::change(&visit()?, change),
        Command::Leave => status::after(&visit()?, query::Leave),
        Command::Unseat { name } => status::after(&visit()?, query::Unseat { name }),
        Command::Plan(plan) => lobby::plan(place, &plan),
        Command::Balance { plays, seed } => lobby::balance(&visit()?, plays, seed),
        Command::Start => status::after(&visit()?, query::Start),
        Command::Campaigns => status::campaigns(place),
        Command::Status => status::status(&visit()?),
        Command::Options => play::options(&visit()?),
        Command::Order { words } => play::order(&visit()?, &words.join(" ")),
        Command::Suggest => play::suggest(&visit()?),
        Command::Seal => play::seal(&visit()?),
        Command::GoOn { everyone } => play::go_on(&visit()?, everyone),
        Command::Battles => battles::list(&visit()?),
        Command::Report { words, side, story } => battles::report(&visit()?, &words.join(" "), side.as_deref(), story),
        Command::StandIn { hex } => battles::ask_for_stand_in(&visit()?, &hex),
        Command::Story { hex, words } => battles::tell(&visit()?, &hex, words.join(" ")),
        Command::Countersign { hex } => battles::countersign(&visit()?, &hex),
        Command::Results => battles::results(&visit()?),
        Command::Generals => play::generals(&visit()?),
        Command::Standings => play::standings(&visit()?),
        Command::Estates { of } => economy::estates(&visit()?, of.as_deref()),
        Command::Ledger { of, file } => economy::ledger(&visit()?, of.as_deref(), file.as_deref()),
        Command::Say { to, words } => talk::say(&visit()?, to.as_deref(), words.join(" ")),
        Command::Roll { dice, label, witness } => talk::roll(&visit()?, dice, label.join(" "), witness.as_deref()),
        Command::Talk => talk::talk(&visit()?),
        Command::Rules { number } => play::rules(place, number.as_deref()),
        Command::HouseRules => play::house_rules(place),
        Command::Sync { wait } => online::sync(&visit()?, wait),
        Command::Serve { invitation, name, keeping, corner } => {
            online::serve(place, invitation.map(|invitation| query::Watch { invitation, name }), keeping, corner)
        }
        Command::Propose { preview, words } => motions::propose(&visit()?, &words.join(" "), preview),
        Command::Motions => motions::list(&visit()?),
        Command::Vote { motion, vote } => motions::vote(&visit()?, &motion, Some(vote == "aye")),
        Command::Withdraw { motion } => motions::vote(&visit()?, &motion, None),
        Command::Remind => upkeep::remind(&visit()?),
        Command::Continue { name } => upkeep::continue_as(visit()?, name),
        Command::Connections => network::connections(&visit()?),
        Command::Network(args) => network::network(place, args),
        Command::BackupSeat { file } => upkeep::back_up_seat(&visit()?, &file),
        Command::RestoreSeat { file } => upkeep::restore_seat(place, &file),
        Command::Link { line: None, name, wait } => devices::offer_link(&visit()?, name, wait),
        Command::Link { line: Some(line), name, wait } => devices::link(place, &line, name, wait),
        Command::Devices(args) => devices::devices(&visit()?, args),
        Command::KeepWith { name, yes, wait } => devices::keep_with(&visit()?, &name, yes, wait),
        Command::Away(args) => devices::away(&visit()?, args),
        Command::Webhook { address } => network::webhook(&visit()?, address),
        Command::Calendar { file } => files::export(&visit()?, Export::Calendar, &file),
        Command::PlayHere => status::after(&visit()?, query::PlayHere),
        Command::UpToDate => status::after(&visit()?, query::TrustThisCopy),
        Command::AddSeat(ruler) => status::after(&visit()?, query::AddSeat(ruler.into())),
        Command::Switch { name } => upkeep::switch(&visit()?, &name),
        Command::Dismiss => status::after(&visit()?, query::DismissWarnings),
        Command::Doctor { file } => doctor::doctor(place, file.as_deref()),
        Command::Completions { shell } => completions(shell),
        Command::Log(args) => log::log(&visit()?, &args),
        Command::Gazette(args) => gazette::gazette(&visit()?, args),
        Command::Export { file } => files::export(&visit()?, Export::TurnFile, &file),
        Command::Backup { file } => files::export(&visit()?, Export::Backup, &file),
        Command::Map { file } => files::map(&visit()?, &file),
        Command::Import { file } => files::import(place, &file),
        Command::Verify { file } => files::verify(&file),
        Command::Adjudicate { file } => files::adjudicate(&file),
        Command::List(command) => list::run(place, command),
        Command::Demo(demo) => demo::demo(&demo),
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome<Output> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "warmoot", &mut script);
    let script = String::from_utf8(script)?;
    Ok(Output { lines: script.lines().map(String::from).collect(), json: serde_json::json!({ "script": script }) })
}
