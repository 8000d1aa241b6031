//! The commands and their flags.

mod reading;
mod rules;

use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use warmoot_api::Schedule;
use warmoot_atlas::Arms;
use warmoot_lists::typed_size;
use warmoot_node::Reach;
use warmoot_rules::{Decree, Faction, Pattern, RealmId, Ruler, Ruling, Shield, Tincture};

use crate::time::end_of_day;
pub use reading::{GazetteArgs, LogArgs};
pub use rules::{PresetName, RulesArgs};

const EXAMPLES: &str = "\
Examples:
  warmoot new \"The Grey Marches\" --as Anna && warmoot invite && warmoot serve
  warmoot join warmoot://join/... --as Ben
  warmoot options; warmoot order 1 move C3; warmoot seal; warmoot sync
  warmoot export turn.warmoot; warmoot import from-ben.warmoot
  warmoot propose pause; warmoot motions; warmoot vote 3f2a aye
  warmoot serve warmoot://join/... --as Attic";

/// Run a hex campaign with friends and no server, from the command line
#[derive(Parser)]
#[command(name = "warmoot", version, after_help = EXAMPLES)]
pub struct Args {
    /// The data folder [default: WARMOOT_HOME, or the system's place for it]
    #[arg(long, global = true, value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// How far to reach: off, loopback, lan or internet [default: the home's setting, at first internet]
    #[arg(long, global = true, env = "WARMOOT_NETWORK", value_name = "REACH")]
    pub network: Option<Reach>,
    /// Which campaign, by name or the start of its id, if the home holds several
    #[arg(long, global = true, value_name = "NAME")]
    pub campaign: Option<String>,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Found a campaign
    New(New),
    /// Start a campaign against bots, with no network
    #[command(alias = "practice")]
    Practise {
        #[command(flatten)]
        ruler: RulerArgs,
        #[arg(long, default_value_t = 4)]
        realms: u8,
        #[command(flatten)]
        rules: RulesArgs,
    },
    /// Print the invitation to send to friends
    Invite,
    /// Ask to join, while the host's app or `serve` is running; after the start, as a guest
    Join {
        invitation: String,
        #[command(flatten)]
        ruler: RulerArgs,
        /// How long to wait to be admitted; `sync` carries on later
        #[arg(long, default_value_t = 15, value_name = "SECONDS")]
        wait: u32,
    },
    /// Ask to join with no seat, as a spectator or game master
    Watch {
        invitation: String,
        #[arg(long = "as", value_name = "NAME")]
        name: String,
        /// How long to wait to be admitted; `sync` carries on later
        #[arg(long, default_value_t = 15, value_name = "SECONDS")]
        wait: u32,
    },
    /// Let in someone who has asked to join
    Admit { name: String },
    /// Refuse a player who has asked to join
    TurnAway { name: String },
    /// Before the start, take another name, army or shield
    Change(ChangeArgs),
    /// Before the start, give up your seat and stay as a guest; `join` asks for it again
    Leave,
    /// Before the start, take a player's seat away; they stay as a guest
    Unseat { name: String },
    /// Change the map, length, deadlines or house rules before the start
    Plan(PlanArgs),
    /// Each realm's chances on the planned map, from campaigns that bots play on it
    Balance {
        #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..=1_000_000))]
        plays: u32,
        /// The same seed gives the same figures
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Start the campaign; realms with no player go to bots
    Start,
    /// List this home's campaigns
    Campaigns,
    /// Where the campaign stands, and who is awaited
    Status,
    /// What you may decide this round, with the odds
    Options,
    /// Add to your draft, such as `1 move C3`, `hire sage` or `cancel 1`; with no words, show it
    Order {
        #[arg(allow_negative_numbers = true)]
        words: Vec<String>,
    },
    /// Replace your draft with what a bot would do
    Suggest,
    /// Seal your draft; this is final
    Seal,
    /// Stop waiting for the players who have not sealed
    GoOn {
        /// As the game master, have every app stop waiting
        #[arg(long)]
        everyone: bool,
    },
    /// The sheets of the battles to be fought, and their reports
    Battles,
    /// Report a tabletop result, such as `C3 major Anna` or `C3 points Anna 900 Ben 450 fallen Ben`; again, to amend it
    Report {
        #[arg(required = true)]
        words: Vec<String>,
        /// Sign as the stand-in who played for this bot or absent player
        #[arg(long = "for", value_name = "PLAYER")]
        side: Option<String>,
        /// A few lines for the Gazette
        #[arg(long)]
        story: Option<String>,
    },
    /// Let any other member play your side of a battle and sign for it, or accept one who has
    StandIn {
        /// The battle's hex, or `raid`
        hex: String,
    },
    /// Tell your side's story of your latest battle at a hex, for the Gazette; with no words, take it back
    Story {
        /// The battle's hex, or `raid`
        hex: String,
        words: Vec<String>,
    },
    /// Agree to your opponent's report of a battle or a raid
    Countersign {
        /// The battle's hex, or `raid`
        hex: String,
    },
    /// The battles and raids that are over, by number
    Results,
    /// Each general's rank and history, and the roll of honour
    Generals,
    /// Each realm's score and strength
    Standings,
    /// With the resource economy: crews, stores, and what each hex would yield
    Estates {
        /// Another player's
        #[arg(long, value_name = "PLAYER")]
        of: Option<String>,
    },
    /// With the resource economy: the books by season
    Ledger {
        /// Another player's
        #[arg(long, value_name = "PLAYER", conflicts_with = "file")]
        of: Option<String>,
        /// Save every realm's books here, as CSV
        file: Option<PathBuf>,
    },
    /// Write to everyone, or privately to one player
    Say {
        #[arg(long, value_name = "PLAYER")]
        to: Option<String>,
        #[arg(required = true)]
        words: Vec<String>,
    },
    /// Roll dice for the log, such as `2d6 Scatter --witness Ben`
    Roll {
        #[arg(value_parser = dice)]
        dice: (u8, u8),
        #[arg(required = true)]
        label: Vec<String>,
        /// The player whose app makes the roll fair
        #[arg(long, value_name = "PLAYER")]
        witness: Option<String>,
    },
    /// Show the messages and rolls
    Talk,
    /// Propose a correction or another change for the table to vote on, and vote for it; or rule it, as the game master
    #[command(after_help = proposals())]
    Propose {
        /// Only show what it would do
        #[arg(long)]
        preview: bool,
        #[arg(required = true, allow_negative_numbers = true)]
        words: Vec<String>,
    },
    /// List the motions and their votes
    Motions,
    /// Vote on a motion; an aye is final
    Vote {
        /// The start of its id
        motion: String,
        #[arg(value_parser = ["aye", "nay"])]
        vote: String,
    },
    /// Withdraw a motion of yours
    Withdraw { motion: String },
    /// Print a reminder for the group chat
    Remind,
    /// Found a new campaign that goes on from this one, when too few players are left to vote
    Continue { name: String },
    /// The rules with this campaign's figures, or one rule such as M1
    Rules { number: Option<String> },
    /// Print this campaign's settings, or the defaults, as a file for `--rules`
    HouseRules,
    /// Exchange records with the players who are online
    Sync {
        /// How long to look for them
        #[arg(long, default_value_t = 15, value_name = "SECONDS")]
        wait: u32,
    },
    /// Stay online, forwarding records and finishing rounds, until interrupted
    Serve {
        /// First ask to join this campaign, with no seat
        invitation: Option<String>,
        #[arg(long = "as", value_name = "NAME", default_value = "Always-on peer")]
        name: String,
        #[command(flatten)]
        keeping: KeepingArgs,
        #[command(flatten)]
        corner: CornerArgs,
    },
    /// Who is reachable, and what to try
    Connections,
    /// Show or save this home's reach, relay and public address
    Network(NetworkArgs),
    /// Save your seat's key under a passphrase, read from the terminal or standard input
    BackupSeat { file: PathBuf },
    /// Move a seat to this computer from its backup
    RestoreSeat { file: PathBuf },
    /// Put your seat on another device too: run it here for a line, and there with that line
    Link {
        /// The line from your other device, or a seat backup's file
        line: Option<String>,
        /// What to call this device
        #[arg(long = "as", value_name = "NAME", default_value = "Desktop")]
        name: String,
        /// How long to wait for the other device [default: 600 to show a line, 15 to use one]
        #[arg(long, value_name = "SECONDS")]
        wait: Option<u32>,
    },
    /// List your seat's devices and who keeps whom, move the keeper, or unlink one
    Devices(DevicesArgs),
    /// Ask a guest's always-on peer to keep your seat, so that rounds close without you
    KeepWith {
        name: String,
        /// Do not ask whether you trust whoever runs it
        #[arg(long)]
        yes: bool,
        /// How long to look for it; `sync` carries on later
        #[arg(long, default_value_t = 15, value_name = "SECONDS")]
        wait: u32,
    },
    /// Have your seat's keeper seal for you at each deadline
    Away(AwayArgs),
    /// Show or set where this device announces each round: Discord, Slack or ntfy
    Webhook {
        /// The webhook's or the topic's address; or none
        address: Option<String>,
    },
    /// Save the schedule's coming deadlines as an .ics file
    Calendar { file: PathBuf },
    /// Move your seat back to this computer
    PlayHere,
    /// Say that a recovered campaign is up to date, once you have imported the newest turn file
    UpToDate,
    /// Add another player on this computer; they must trust its owner
    AddSeat(RulerArgs),
    /// Play as another of this computer's players
    Switch { name: String },
    /// Forget the warnings that no record proves
    Dismiss,
    /// Print a report for a bug tracker, with no key, draft, invitation or message in it
    Doctor {
        /// Save it here instead
        file: Option<PathBuf>,
    },
    /// Print a script that completes commands in your shell
    Completions { shell: clap_complete::Shell },
    /// Print the chronicle
    Log(LogArgs),
    /// Print the season's news for the group chat; or save it as a picture, or the whole campaign as a web page
    Gazette(GazetteArgs),
    /// Save the turn file: all public records, no secrets. Before you are admitted, your request to join
    Export { file: PathBuf },
    /// Save the whole campaign as JSON
    Backup { file: PathBuf },
    /// Save the map as .svg or .png
    Map { file: PathBuf },
    /// Merge a turn file or a backup
    Import { file: PathBuf },
    /// Replay a turn file from nothing, checking every signature, seal and die
    Verify { file: PathBuf },
    /// Resolve one round from a scenario file
    Adjudicate { file: PathBuf },
    /// Army lists
    #[command(subcommand)]
    List(ListCommand),
    /// Bots play a campaign as separate peers on loopback
    Demo(Demo),
}

#[derive(clap::Args)]
pub struct New {
    pub name: String,
    #[command(flatten)]
    pub ruler: RulerArgs,
    /// Take no realm yourself
    #[arg(long)]
    pub no_realm: bool,
    #[command(flatten)]
    pub plan: PlanArgs,
}

#[derive(clap::Args)]
pub struct RulerArgs {
    /// Your name at the table
    #[arg(long = "as", value_name = "PLAYER")]
    player: String,
    /// An army's name or id, or a name of your own
    #[arg(long, default_value = "empire-of-man")]
    faction: String,
}

impl From<RulerArgs> for Ruler {
    fn from(args: RulerArgs) -> Self {
        Self { name: args.player, faction: Faction(args.faction), shield: Shield::default() }
    }
}

#[derive(clap::Args, Default)]
pub struct PlanArgs {
    /// Draw a map for this many realms [default: 6]
    #[arg(long, value_parser = value_parser!(u8).range(2..=12))]
    pub realms: Option<u8>,
    /// Draw the map from this seed
    #[arg(long)]
    pub seed: Option<u64>,
    /// Import the map from a Text Mapper file
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    pub map: Option<PathBuf>,
    /// Search for a map on which the realms have even chances; with --seed, always the same one
    #[arg(long, conflicts_with = "map")]
    pub fair: bool,
    /// Go on from the position in this scenario file, on the terrain of --map if that is given; or `none`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["realms", "seed", "fair"])]
    pub position: Option<PathBuf>,
    /// The member whose rulings need no vote; or `none`
    #[arg(long, value_name = "NAME")]
    pub game_master: Option<String>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// Realms that fight as one, by seat or by player, such as 1,2; once for each team, or `none`
    #[arg(long, value_name = "SEATS")]
    pub team: Vec<String>,
    /// How long a round waits for its seals; 0 for no deadline
    #[arg(long, value_name = "HOURS")]
    pub deadline: Option<u16>,
    /// The same, for a round with battles to fight
    #[arg(long, value_name = "HOURS")]
    pub aftermath_deadline: Option<u16>,
    /// In place of --deadline, one hour for everyone, such as "Sundays at 20:00, London"
    #[arg(long, conflicts_with = "deadline")]
    pub schedule: Option<Schedule>,
}

#[derive(clap::Args)]
pub struct DevicesArgs {
    /// Make this device the keeper: its name, the start of its id, or here
    #[arg(long, value_name = "DEVICE")]
    pub keeper: Option<String>,
    /// Stop this device from playing your seat
    #[arg(long, value_name = "DEVICE")]
    pub unlink: Option<String>,
    /// How long to wait for the keeper to move; `sync` carries on later
    #[arg(long, default_value_t = 15, value_name = "SECONDS")]
    pub wait: u32,
}

#[derive(clap::Args)]
pub struct AwayArgs {
    /// The last day, such as 2027-01-31
    #[arg(long, value_name = "DATE", value_parser = end_of_day, required_unless_present = "back")]
    pub until: Option<u64>,
    /// With no saved draft, seal a bot's advice in place of the defaults
    #[arg(long)]
    pub advice: bool,
    /// End the standing orders
    #[arg(long, conflicts_with_all = ["until", "advice"])]
    pub back: bool,
    /// How long to look for the keeper; `sync` carries on later
    #[arg(long, default_value_t = 15, value_name = "SECONDS")]
    pub wait: u32,
}

#[derive(clap::Args)]
pub struct KeepingArgs {
    /// The player who runs this machine, whose seat counts among those that it holds
    #[arg(long, value_name = "PLAYER")]
    pub owner: Option<String>,
    /// Take on no more seats for players who ask
    #[arg(long, conflicts_with = "owner")]
    pub no_keeping: bool,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct ChangeArgs {
    /// Your name at the table
    #[arg(long = "as", value_name = "PLAYER")]
    pub name: Option<String>,
    /// An army's name or id, or a name of your own
    #[arg(long)]
    pub faction: Option<String>,
    /// A colour and a pattern, such as "green saltire"
    #[arg(long, value_parser = shield)]
    pub shield: Option<Shield>,
}

#[derive(clap::Args)]
pub struct NetworkArgs {
    /// off, loopback, lan or internet
    pub reach: Option<Reach>,
    /// public, none, or the URL of your group's own iroh relay
    #[arg(long)]
    pub relay: Option<String>,
    /// Your public IP address and a UDP port that your router forwards here, such as 203.0.113.7:24816; or none
    #[arg(long)]
    pub address: Option<String>,
    /// The https address of your group's copy of the page, which makes invitations links; or none
    #[arg(long)]
    pub page: Option<String>,
}

#[derive(clap::Args)]
pub struct CornerArgs {
    /// Also run the group's relay, listening here, such as 127.0.0.1:3340
    #[arg(long, value_name = "ADDRESS")]
    pub relay_at: Option<std::net::SocketAddr>,
    /// Also serve the page in this folder, at the same address
    #[arg(long, value_name = "DIR", requires = "relay_at")]
    pub web: Option<PathBuf>,
    /// Where friends reach the two, such as https://moot.example.org [default: http://ADDRESS]
    #[arg(long, requires = "relay_at")]
    pub url: Option<String>,
}

#[derive(Subcommand)]
pub enum ListCommand {
    /// Read a file from Old World Builder or New Recruit, and check its points
    Check {
        file: PathBuf,
        /// The battle's total [default: the size that the list was written for]
        #[arg(long, value_parser = typed_size)]
        points: Option<u32>,
        /// Take the limits from these house rules; see `house-rules`
        #[arg(long, value_name = "FILE")]
        rules: Option<PathBuf>,
        /// Check it as this player's: by the campaign's house rules, and against their armoury
        #[arg(long, value_name = "PLAYER")]
        of: Option<String>,
    },
}

#[derive(clap::Args)]
pub struct Demo {
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u8).range(2..=12))]
    pub players: u8,
    #[arg(long, default_value_t = 3)]
    pub years: u32,
    /// Play with the resource economy
    #[arg(long)]
    pub economy: bool,
    /// Which rules are in play [default: club]
    #[arg(long)]
    pub preset: Option<PresetName>,
    /// Fixes the map, the factions and the bots' whims; the dice come from each run's new keys
    #[arg(long)]
    pub seed: Option<u64>,
    /// Keep the homes here, as seat-1 and so on
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

fn dice(text: &str) -> Result<(u8, u8), &'static str> {
    let parse = |(count, sides): (&str, &str)| {
        Some((if count.is_empty() { 1 } else { count.parse().ok()? }, sides.parse().ok()?))
    };
    text.split_once(['d', 'D']).and_then(parse).ok_or("write dice as 2d6 or d3")
}

/// By the names of either set: the realms after the eighth bear the second.
fn shield(words: &str) -> Result<Shield, String> {
    let pick = |what: &str, part: usize| {
        let shields =
            Tincture::ALL.into_iter().zip(Pattern::ALL).map(|(tincture, pattern)| Shield { tincture, pattern });
        let name = |shield, realm| Arms::new(shield, RealmId(realm)).names()[part].to_lowercase();
        let is_named = |name: String| words.split([' ', '-', ',']).any(|word| word.to_lowercase() == name);
        let found =
            shields.clone().find(|shield| is_named(name(*shield, 0)) || is_named(name(*shield, Shield::SET as u8)));
        found.ok_or_else(|| format!("name a {what}: {}", shields.map(|it| name(it, 0)).collect::<Vec<_>>().join(", ")))
    };
    Ok(Shield { tincture: pick("colour", 0)?.tincture, pattern: pick("pattern", 1)?.pattern })
}

fn proposals() -> String {
    let table = "\
pause | resume
rewind ROUNDS                   undo this many closed rounds; 0 starts this one again
deadline HOURS [BATTLE-HOURS]   0 for none
schedule DAYS TIME CITY         such as Sundays at 20:00, London
hosting on | off                whether one machine may keep a quorum of the seats
due DATE [TIME]                 move this round's deadline, such as 2027-01-31 20:00
game-master NAME | none         whose rulings need no vote
seat PLAYER to GUEST            a new player, or a new key after a lost computer
seat PLAYER to GUEST with ARMY  the same, and the realm changes its army
add GUEST [with ARMY] [at C3]   a new realm, with a fair start
add bot [at C3]
page FILE | none                replace the page of house rules
bot PLAYER
newest-rules | rules EDITION    move the campaign to this release's rules, or to that edition";
    format!("What can be proposed:\n{table}\n{}\n{}", Ruling::SYNTAX, Decree::SYNTAX)
}
