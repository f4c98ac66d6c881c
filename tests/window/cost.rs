//! What the window costs under software rendering: `cargo bench --bench window`.

mod audio_device;
#[allow(dead_code)]
mod desktop;
#[allow(dead_code)]
mod playing;
#[path = "../table/program.rs"]
#[allow(dead_code)]
mod program;

use std::fs::File;
use std::io::Read;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use audio_device::AudioDevice;
use desktop::{Desktop, Launch, on_host};
use program::{GAME, Program};
use serde_json::json;

const MOST_MEGABYTES: u64 = 350;
const IDLE: Duration = Duration::from_secs(20);
/// Linux reports processor time in these.
const TICK: f64 = 0.01;

static HAS_SOUNDED: AtomicBool = AtomicBool::new(false);

fn main() {
    if env::args().any(|argument| argument == "--inside") {
        return measure();
    }
    let mut lan = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/lan"));
    let status = lan
        .arg(env::current_exe().unwrap())
        .arg("--inside")
        .status();
    assert!(status.unwrap().success());
}

fn report(what: &str, mut samples: Vec<f64>) {
    samples.sort_by(f64::total_cmp);
    let at = |part: f64| samples[((samples.len() - 1) as f64 * part).round() as usize];
    println!(
        "{what}: median {:.2}, p99 {:.2}, worst {:.2}, of {}",
        at(0.5),
        at(0.99),
        at(1.0),
        samples.len()
    );
}

/// Takes samples as fast as a loudspeaker would: two floats, 44,100 times a second.
fn listen(device: &AudioDevice) {
    let path = device.pipe.clone();
    thread::spawn(move || {
        // Each start of the game opens it again.
        while let Ok(mut pipe) = File::open(&path) {
            let (mut samples, mut due) = ([0; 441 * 8], Instant::now());
            while pipe.read_exact(&mut samples).is_ok() {
                HAS_SOUNDED.fetch_or(samples.iter().any(|&byte| byte != 0), Relaxed);
                due += Duration::from_millis(10);
                thread::sleep(due.saturating_duration_since(Instant::now()));
            }
        }
    });
}

fn measure() {
    let device = AudioDevice::new();
    listen(&device);
    let launch = Launch {
        size: (1280, 720),
        settings: "language = 'zh-Hans'",
        environment: &[device.variable()],
        ..Launch::default()
    };
    let mut window = Desktop::open(&launch);
    window.sees("host");
    let starts = (0..5).map(|_| {
        let began = Instant::now();
        window.restart(&launch);
        // The layout comes before the pixels, so wait for the Host button's gold.
        let spot = window.spot("host").replace(' ', "+");
        while !is_bright(&window, &spot) {}
        began.elapsed().as_secs_f64()
    });
    report("Seconds to a usable title screen", starts.collect());

    window.restart(&Launch {
        arguments: "host --clock 0 --bots 1 --level easy",
        ..launch
    });
    window.sees("screen-lobby");
    let home = tempfile::TempDir::new().unwrap();
    let mut friend = Program::spawn(
        on_host(2, GAME),
        home.path(),
        "join 10.77.0.1 --json --auto",
    );
    window.click("let-in");
    window.my_turn();
    thread::sleep(Duration::from_secs(3));
    assert!(HAS_SOUNDED.load(Relaxed), "the sound is off");
    let before = processor_seconds(&window);
    thread::sleep(IDLE);
    let busy = (processor_seconds(&window) - before) / IDLE.as_secs_f64();
    println!(
        "Waiting at the table: {:.2}% of a core, {} MB",
        100.0 * busy,
        resident_megabytes(&window)
    );

    // A line of chat takes the path of a play, and can be sent again and again.
    let wakes = (0..15).map(|number| {
        thread::sleep(Duration::from_secs(2));
        let (began, words) = (Instant::now(), format!("line {number}"));
        friend.send(json!({"do": "say", "text": words}));
        while !window.screen().says(&words) {
            thread::sleep(Duration::from_millis(1));
        }
        began.elapsed().as_secs_f64() * 1e3
    });
    report(
        "Milliseconds from a friend's command to the sleeping window's layout",
        wakes.collect(),
    );

    window.click("auto");
    for seconds in [40, 80] {
        thread::sleep(Duration::from_secs(40));
        println!(
            "After {seconds} s of play: {} MB",
            resident_megabytes(&window)
        );
    }
    let work = window
        .screen()
        .work_us
        .into_iter()
        .map(|micros| micros as f64 / 1e3);
    report(
        "Milliseconds of our own systems in a frame of play",
        work.collect(),
    );
    drop(friend);
    change_screens_and_drag(&mut window, &launch);
}

/// Changes of screen, among them tables of every game, and then a drag of the corner.
fn change_screens_and_drag(window: &mut Desktop, launch: &Launch) {
    window.restart(launch);
    for game in ["doudizhu", "zhajinhua", "mahjong"].iter().cycle().take(10) {
        window.click(&format!("game-{game}"));
        for id in [
            "history", "back", "host", "back", "join", "back", "solo", "start",
        ] {
            window.click(id);
        }
        for id in [
            "menu",
            "leave",
            "really-leave",
            "game-zhajinhua",
            "duel",
            "back",
        ] {
            window.click(id);
        }
    }
    window.sees("screen-title");
    println!(
        "After 110 changes of screen: {} MB",
        resident_megabytes(window)
    );

    window.click("continue");
    window.sees("screen-table");
    let (width, height) = launch.size;
    let widths = (960..=1920_u16).step_by(20);
    for across in widths.clone().chain(widths.rev()) {
        window.xdotool(&format!(
            "search --class doudizhu windowsize {across} {}",
            across * 9 / 16
        ));
        thread::sleep(Duration::from_millis(50));
    }
    window.resize(width, height);
    thread::sleep(Duration::from_secs(3));
    let resident = resident_megabytes(window);
    println!("After a drag to 1920×1080 and back as well: {resident} MB");
    assert!(resident < MOST_MEGABYTES);
}

fn is_bright(window: &Desktop, spot: &str) -> bool {
    let mut import = window.run("import");
    import.args([
        "-silent",
        "-window",
        "root",
        "-crop",
        &format!("40x20+{spot}"),
        "-depth",
        "8",
        "gray:-",
    ]);
    import
        .output()
        .unwrap()
        .stdout
        .iter()
        .any(|&grey| grey > 160)
}

fn processor_seconds(window: &Desktop) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", window.game.id())).unwrap();
    let user_and_system = stat.split(' ').skip(13).take(2);
    user_and_system
        .map(|ticks| ticks.parse::<f64>().unwrap() * TICK)
        .sum()
}

fn resident_megabytes(window: &Desktop) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.game.id())).unwrap();
    let mut words = status
        .split_whitespace()
        .skip_while(|word| *word != "VmRSS:");
    words.nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
}
