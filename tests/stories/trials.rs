//! Real processes on networks and disks of the test's own. Each trial runs again inside new namespaces, from which
//! nothing else can be reached.

use std::{
    env, fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use iroh_relay::server::{RelayConfig, Server, ServerConfig};
use serde_json::Value;
use tempfile::TempDir;

use crate::harness::*;

const INSIDE: &str = "WARMOOT_INSIDE_TRIAL";

/// False once the trial has passed in its namespaces.
pub fn inside() -> bool {
    if env::var_os(INSIDE).is_some() {
        // The proof that these namespaces are new.
        assert_eq!(shell("ip -o link").lines().count(), 1);
        shell("ip link set lo up");
        // A killed `faketime` leaves files there that are named by its process id, which the next trial would reuse.
        shell("mount -t tmpfs none /dev/shm");
        return true;
    }
    let mut again = Command::new("unshare");
    again.args(["--user", "--map-root-user", "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"]);
    again.arg(env::current_exe().unwrap()).args([
        thread::current().name().unwrap(),
        "--exact",
        "--ignored",
        "--nocapture",
    ]);
    let output = again.env(INSIDE, "1").stderr(Stdio::inherit()).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
    false
}

#[track_caller]
pub fn shell(script: &str) -> String {
    let output = Command::new("sh").args(["-ec", script]).output().unwrap();
    assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Computers 10.0.0.1 and up on one switch, which is itself 10.0.0.254.
pub fn lan(folder: &TempDir, computers: usize) -> Vec<Cli> {
    shell("mount -t tmpfs none /run; ip link add name switch type bridge mcast_snooping 0");
    shell("ip address add 10.0.0.254/24 dev switch; ip link set switch up");
    let computer = |number: usize| {
        shell(&format!(
            "ip netns add pc{number}
             ip link add name port{number} type veth peer name eth0 netns pc{number}
             ip link set port{number} master switch up
             ip -n pc{number} address add 10.0.0.{number}/24 dev eth0
             ip -n pc{number} link set eth0 up; ip -n pc{number} link set lo up
             ip -n pc{number} route add default via 10.0.0.254"
        ));
        let through = ["ip", "netns", "exec", &format!("pc{number}")].map(Into::into).to_vec();
        Cli { home: folder.path().join(number.to_string()), network: "lan", through }
    };
    (1..=computers).map(computer).collect()
}

/// Anna and Ben, whose homes' own settings are in force. The switch leads nowhere, whatever reach they have.
fn two_readers(folder: &TempDir) -> (Vec<Cli>, Readers) {
    let computers: Vec<_> = lan(folder, 2).into_iter().map(Cli::unforced).collect();
    assert_eq!(shell("ip route show default"), "");
    let readers = Readers::new(NAMES.into_iter().zip(computers.clone()));
    (computers, readers)
}

/// Replaces what a device does with packets that come in.
fn firewall(number: usize, rules: &str) {
    let chain =
        format!("table ip wall {{ chain in {{ type filter hook input priority 0; iif lo accept; {rules}; }}; }}");
    shell(&format!("ip netns exec pc{number} nft 'flush ruleset; {chain}'"));
}

pub fn serve(computer: &Cli) -> Running {
    _ = fs::remove_file(computer.home.join("desk.json"));
    let serving = computer.start(&["serve"]);
    until("serve to start", || computer.home.join("desk.json").exists());
    serving
}

/// A started campaign, with every computer serving. The invitation has no address in it.
pub fn gather(computers: &[Cli]) -> Vec<Running> {
    let founder = &computers[0];
    founder.says(&["new", "Trial", "--as", NAMES[0], "--realms", &computers.len().to_string(), "--years", "1"]);
    let invitation = founder.says(&["invite"]);
    let serving: Vec<_> = computers.iter().map(serve).collect();
    for (computer, name) in computers.iter().zip(NAMES).skip(1) {
        computer.says(&["join", &invitation, "--as", name, "--wait", "0"]);
        until("a knock", || founder.succeeds(&["admit", name]));
    }
    founder.says(&["start"]);
    serving
}

/// Everyone who has a move makes it.
fn play(computers: &[Cli]) -> Vec<Value> {
    let statuses: Vec<_> = computers.iter().map(|computer| computer.json(&["status"])).collect();
    for (computer, _) in computers.iter().zip(&statuses).filter(|(_, status)| status["my_move"] == true) {
        _ = computer.succeeds(&["suggest"]) && computer.succeeds(&["seal"]);
    }
    thread::sleep(Duration::from_millis(500));
    statuses
}

pub fn play_until(computers: &[Cli], rounds: u64) {
    let far_enough = |status: &Value| status["rounds_closed"].as_u64().unwrap() >= rounds || status["stage"] == "over";
    until("a round to close", || play(computers).iter().all(far_enough));
}

#[test]
#[ignore = "a short trial"]
fn short_two_computers_on_a_lan_find_each_other_with_no_address() {
    if inside() {
        let folder = TempDir::new().unwrap();
        let (computers, mut readers) = two_readers(&folder);
        let [choose] = recipes("networks.md", "Reach");
        assert!(readers.follow(&choose).contains("Reach: lan"));
        let _serving = gather(&computers);
        play_until(&computers, 1);
        assert!(computers[1].says(&["connections"]).contains("Everyone is reachable"));
    }
}

#[test]
#[ignore = "a short trial"]
fn short_two_computers_that_can_reach_only_a_relay_sync_through_it() {
    if inside() {
        let folder = TempDir::new().unwrap();
        let (computers, mut readers) = two_readers(&folder);
        shell("ip address add 203.0.113.5/32 dev switch");
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new(([203, 0, 113, 5], 3340)));
        let _relay = Friend::runtime().block_on(Server::spawn(config)).unwrap();
        (1..=2).for_each(|number| firewall(number, "ip saddr != 203.0.113.5 drop"));
        let [choose] = recipes("networks.md", "Your own relay");
        readers.follow(&choose);
        let _serving = gather(&computers);
        play_until(&computers, 1);
        computers[0].says(&["network", "--relay", "none"]);
        until("the way to close", || computers[0].json(&["status"])["online"] == serde_json::json!([]));
    }
}

#[test]
#[ignore = "a short trial"]
fn short_with_no_relay_a_friend_gets_in_through_a_forwarded_port() {
    if !inside() {
        return;
    }
    let folder = TempDir::new().unwrap();
    let (computers, mut readers) = two_readers(&folder);
    // The switch is Anna's router, and the only way between the two.
    shell(
        "ip address add 203.0.113.7/32 dev switch; ip address add 203.0.113.8/32 dev switch
         echo 1 > /proc/sys/net/ipv4/ip_forward
         nft 'table ip router {
             chain in { type nat hook prerouting priority -100; ip daddr 203.0.113.0/24 udp dport 24816 dnat to 10.0.0.1; }
             chain out { type nat hook postrouting priority 100; ct status dnat masquerade; }
         }'",
    );
    firewall(1, "ip saddr != 10.0.0.254 drop");
    firewall(2, "ip saddr != 203.0.113.7 drop");
    let [anna, ben] = &computers[..] else { unreachable!() };
    anna.says(&["new", "Trial", "--as", "Anna", "--realms", "2"]);
    let [forward] = recipes("networks.md", "No relay");
    readers.follow(&forward);
    anna.says(&["start"]);
    until("the start", || ben.json(&["sync"])["stage"] == "play");

    firewall(2, "ip saddr != 203.0.113.8 drop");
    anna.says(&["network", "--address", "203.0.113.8"]);
    assert_eq!(ben.json(&["join", &anna.says(&["invite"]), "--as", "Ben", "--wait", "0"])["me"], "Ben");
    let _serving = serve(ben);
    play_until(&computers, 1);
}

#[test]
#[ignore = "a trial"]
fn six_computers_with_partitions_loss_delay_and_clocks_a_day_apart_finish_a_year() {
    if !inside() {
        return;
    }
    const LOSS: &str = "numgen random mod 100 < 5 drop";
    let folder = TempDir::new().unwrap();
    let mut computers = lan(&folder, 6);
    for (number, computer) in (1..).zip(&mut computers) {
        // At this rate a full packet takes 37 ms, and a burst queues for up to half a second.
        shell(&format!("tc qdisc add dev port{number} root tbf rate 256kbit burst 1600 latency 500ms"));
        firewall(number, LOSS);
        let clock = ["-1d", "+0", "+1d"][number % 3];
        computer
            .through
            .extend(["env", "FAKETIME_DONT_FAKE_MONOTONIC=1", "faketime", "-m", "-f", clock].map(Into::into));
    }
    let clock = |computer: &Cli| {
        let date = Command::new(&computer.through[0]).args(&computer.through[1..]).args(["date", "+%s"]).output();
        String::from_utf8(date.unwrap().stdout).unwrap().trim().parse::<u64>().unwrap()
    };
    assert!(clock(&computers[0]).abs_diff(clock(&computers[1])) > 86_000);
    let _serving = gather(&computers);
    for round in 1.. {
        if round % 2 == 0 {
            let side = |number: usize| (number + round / 2) % 6 < 3;
            for number in 1..=6 {
                let others: Vec<_> =
                    (1..=6).filter(|it| side(*it) != side(number)).map(|it| format!("10.0.0.{it}")).collect();
                firewall(number, &format!("ip saddr {{ {} }} drop; {LOSS}", others.join(", ")));
            }
            (0..8).for_each(|_| _ = play(&computers));
            (1..=6).for_each(|number| firewall(number, LOSS));
        }
        play_until(&computers, round as u64);
        if play(&computers).iter().all(|status| status["stage"] == "over") {
            break;
        }
    }
    let ends = play(&computers);
    assert!(ends.iter().all(|end| end["state_hash"] == ends[0]["state_hash"] && end["warnings"][0].is_null()));
}

#[test]
#[ignore = "a short trial"]
fn short_a_full_disk_and_a_read_only_folder_give_a_clear_message_and_lose_nothing() {
    if !inside() {
        return;
    }
    let folder = TempDir::new().unwrap();
    let disk = folder.path().display();
    shell(&format!("mount -t tmpfs -o size=2m none {disk}"));
    let cli = Cli::at(folder.path().join("home"));
    cli.says(&["practise", "--as", "Anna"]);
    cli.says(&["order", "buy", "train", "1"]);
    fill_the_journals_last_block(&cli);
    let state = || (cli.json(&["status"])["state_hash"].take(), cli.json(&["order"]));
    let before = state();

    shell(&format!("cat /dev/zero > {disk}/filler || true"));
    for args in [&["seal"][..], &["order", "buy", "train", "2"], &["say", "hello"]] {
        assert!(cli.refuses(args).contains("No space left on device"));
    }
    assert_eq!(state(), before);
    let elsewhere = TempDir::new().unwrap();
    cli.says(&["export", elsewhere.path().join("rescued.warmoot").to_str().unwrap()]);

    shell(&format!("rm {disk}/filler; mount -o remount,ro {disk}"));
    assert!(cli.refuses(&["seal"]).contains("Read-only file system"));
    assert_eq!(state(), before);
    shell(&format!("mount -o remount,rw {disk}"));
    assert_eq!(state(), before);
    assert_eq!(cli.json(&["seal"])["rounds_closed"], 1);
    shell(&format!("umount {disk}"));
}

/// Until no message would fit in it, since a save that does needs no more of the disk.
fn fill_the_journals_last_block(cli: &Cli) {
    const LESS_THAN_A_MESSAGE: u64 = 250;
    let campaign = fs::read_dir(cli.home.join("campaigns")).unwrap().next().unwrap().unwrap().path();
    loop {
        let journal = campaign.join("records.journal").metadata().unwrap();
        let block = std::os::unix::fs::MetadataExt::blksize(&journal);
        let room = journal.len().next_multiple_of(block) - journal.len();
        if room < LESS_THAN_A_MESSAGE {
            return;
        }
        cli.says(&["say", "hello"]);
    }
}
