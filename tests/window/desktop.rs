//! The real window on its own virtual screen, on one host of a private LAN, with a real pointer
//! and keyboard. What is on the screen is read from the window's `DOUDIZHU_LAYOUT` file.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde::Deserialize;
use tempfile::TempDir;

/// Far longer than anything takes: the machine may be busy.
const PATIENCE: Duration = Duration::from_secs(180);

/// Sends the window whose id it is given WM_DELETE_WINDOW. Only a newer xdotool could.
const CLOSE_REQUEST: &str = "
import sys
from ctypes import *
x = CDLL('libX11.so.6')
x.XOpenDisplay.restype = c_void_p
display, window = c_void_p(x.XOpenDisplay(None)), int(sys.argv[1])
kind, delete = (x.XInternAtom(display, it, 0) for it in (b'WM_PROTOCOLS', b'WM_DELETE_WINDOW'))
client_message = (c_long * 24)(33, 0, 0, 0, window, kind, 32, delete)
x.XSendEvent(display, c_ulong(window), 0, c_long(0), client_message)
x.XSync(display, 0)
";

#[derive(Debug, Clone, Deserialize)]
pub(crate) struct Thing {
    pub(crate) id: String,
    pub(crate) name: String,
    /// Left, top, right, bottom.
    pub(crate) rect: [f32; 4],
    pub(crate) text: bool,
    pub(crate) spills: bool,
    pub(crate) typed: Option<String>,
    pub(crate) enabled: bool,
    pub(crate) chosen: bool,
    pub(crate) focused: bool,
}

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Screen {
    pub(crate) frame: u64,
    pub(crate) clicks: u32,
    pub(crate) image_bytes: u64,
    /// Of the window.
    pub(crate) width: u32,
    #[allow(dead_code, reason = "the benchmark reads it")]
    pub(crate) work_us: Vec<u64>,
    pub(crate) settled: bool,
    /// From the back to the front.
    pub(crate) things: Vec<Thing>,
}

impl Screen {
    pub(crate) fn find(&self, id: &str) -> Option<&Thing> {
        self.things.iter().rfind(|thing| thing.id == id)
    }

    pub(crate) fn starting(&self, prefix: &str) -> Vec<&Thing> {
        let things = self.things.iter();
        things.filter(|it| it.id.starts_with(prefix)).collect()
    }

    pub(crate) fn shows(&self, id: &str) -> bool {
        self.find(id).is_some()
    }

    pub(crate) fn offers(&self, id: &str) -> bool {
        self.find(id).is_some_and(|thing| thing.enabled)
    }

    pub(crate) fn says(&self, words: &str) -> bool {
        self.things.iter().any(|thing| thing.name.contains(words))
    }
}

/// How a window starts.
pub(crate) struct Launch<'a> {
    pub(crate) host: u8,
    pub(crate) size: (u32, u32),
    /// Unless it is the size of the window.
    pub(crate) screen: Option<(u32, u32)>,
    /// The top of `settings.toml`.
    pub(crate) settings: &'a str,
    pub(crate) name: &'a str,
    /// What a newcomer is told once.
    pub(crate) is_told: bool,
    pub(crate) arguments: &'a str,
    pub(crate) environment: &'a [(&'a str, &'a str)],
}

impl Default for Launch<'_> {
    fn default() -> Self {
        Launch {
            host: 1,
            size: (960, 540),
            screen: None,
            settings: "language = 'en'\nreduce_motion = true",
            name: "Tester",
            is_told: true,
            arguments: "",
            environment: &[],
        }
    }
}

pub(crate) struct Desktop {
    pub(crate) game: Child,
    pub(crate) home: TempDir,
    pub(crate) size: (u32, u32),
    host: u8,
    display: String,
    server: Child,
}

pub(crate) fn on_host(host: u8, program: &str) -> Command {
    let mut command = Command::new("ip");
    command.args(["netns", "exec", &format!("h{host}"), program]);
    command.env_remove("WAYLAND_DISPLAY").stderr(Stdio::null());
    command
}

impl Desktop {
    pub(crate) fn open(launch: &Launch) -> Desktop {
        let Launch {
            host,
            size: (width, height),
            settings,
            name,
            is_told,
            ..
        } = *launch;
        let home = TempDir::new().unwrap();
        let settings = format!(
            "{settings}\n[window]\nwidth = {width}\nheight = {height}\n[told]\nmahjong = {is_told}\n"
        );
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        fs::create_dir_all(home.path().join("profiles/1")).unwrap();
        fs::write(
            home.path().join("profiles/1/profile.toml"),
            format!("name = '{name}'"),
        )
        .unwrap();

        let opener = home.path().join("xdg-open");
        fs::write(
            &opener,
            "#!/bin/sh\necho \"$1\" >> \"$DOUDIZHU_HOME/opened\"\n",
        )
        .unwrap();
        fs::set_permissions(opener, fs::Permissions::from_mode(0o755)).unwrap();

        let (width, height) = launch.screen.unwrap_or(launch.size);
        // Without a socket file, screens in different LANs cannot meet.
        let mut server = on_host(host, "Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "unix",
                "-noreset",
                "-screen",
                "0",
            ])
            .arg(format!("{width}x{height}x24"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next();
        let display = format!(
            ":{}",
            number
                .expect("Xvfb did not start; run scripts/test")
                .unwrap()
        );
        let game = start_game(launch, &home, &display);
        Desktop {
            game,
            home,
            size: (width, height),
            host,
            display,
            server,
        }
    }

    /// Kills the game, as a power cut would, and starts it again with the same files.
    pub(crate) fn restart(&mut self, launch: &Launch) {
        self.game.kill().unwrap();
        self.game.wait().unwrap();
        fs::remove_file(self.home.path().join("layout.json")).unwrap();
        self.game = start_game(launch, &self.home, &self.display);
    }

    pub(crate) fn run(&self, program: &str) -> Command {
        let mut command = on_host(self.host, program);
        command
            .env("DISPLAY", &self.display)
            .env("LC_ALL", "C.UTF-8");
        command
    }

    pub(crate) fn xdotool(&self, words: &str) {
        let status = self.run("xdotool").args(words.split(' ')).status();
        assert!(status.unwrap().success(), "xdotool {words}");
    }

    /// In the game's home folder; empty if it is not there.
    pub(crate) fn file(&self, name: &str) -> String {
        fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }

    pub(crate) fn screen(&self) -> Screen {
        let list = fs::read(self.home.path().join("layout.json"));
        list.map_or(Screen::default(), |list| {
            serde_json::from_slice(&list).unwrap()
        })
    }

    /// Waits until the screen is still and `ready` holds for it.
    pub(crate) fn until(&self, what: &str, ready: impl Fn(&Screen) -> bool) -> Screen {
        self.wait(what, |screen| screen.settled && ready(screen))
    }

    /// Likewise, for what may pass before the screen is still.
    pub(crate) fn wait(&self, what: &str, ready: impl Fn(&Screen) -> bool) -> Screen {
        let start = Instant::now();
        loop {
            let screen = self.screen();
            if ready(&screen) {
                return screen;
            }
            if start.elapsed() > PATIENCE {
                let ids: Vec<_> = screen
                    .things
                    .iter()
                    .map(|it| format!("{}{}", it.id, it.name))
                    .collect();
                let log = fs::read_to_string(self.home.path().join("log")).unwrap();
                let log: Vec<_> = log
                    .lines()
                    .filter(|line| !line.starts_with("ICU4X"))
                    .collect();
                panic!(
                    "host {}: never saw {what}: {ids:?}\n{}",
                    self.host,
                    log.join("\n")
                );
            }
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub(crate) fn sees(&self, id: &str) -> Screen {
        self.until(id, |screen| screen.shows(id))
    }

    /// A place where `id` takes clicks, once it does: on a card's index, or mid-way along a button.
    pub(crate) fn spot(&self, id: &str) -> String {
        // A face takes clicks, though it is no control.
        let screen = self.until(id, |it| {
            it.offers(id) || (id.starts_with("face-") && it.shows(id))
        });
        let [left, top, right, bottom] = screen.find(id).unwrap().rect;
        let (across, down) = if id.starts_with("card-") {
            (0.17, 0.25)
        } else {
            (0.5, 0.5)
        };
        format!(
            "{:.0} {:.0}",
            left + (right - left) * across,
            top + (bottom - top) * down
        )
    }

    /// It returns once the window has taken the click, so the next one aims at the screen after it.
    pub(crate) fn click(&self, id: &str) {
        let (spot, before) = (self.spot(id), self.screen().clicks);
        // Without a move in between, two quick clicks in one place would be a double click.
        self.xdotool(&format!("mousemove 0 0 mousemove {spot} click 1"));
        self.wait("the click", |screen| screen.clicks > before);
    }

    /// It returns once the window has drawn itself in that size.
    pub(crate) fn resize(&self, width: u32, height: u32) {
        self.xdotool(&format!(
            "search --class doudizhu windowsize {width} {height}"
        ));
        self.until("the new size", |screen| screen.width == width);
    }

    /// As the cross on a window's frame does.
    pub(crate) fn ask_to_close(&self) {
        let search = self
            .run("xdotool")
            .args(["search", "--class", "doudizhu"])
            .output();
        let id = String::from_utf8(search.unwrap().stdout).unwrap();
        let sent = self
            .run("python3")
            .args(["-c", CLOSE_REQUEST, id.trim()])
            .status();
        assert!(sent.unwrap().success());
    }

    pub(crate) fn keys(&self, keys: &str) {
        self.xdotool(&format!(
            "search --class doudizhu windowfocus --sync key {keys}"
        ));
    }

    /// Once the text field `id` has the focus.
    pub(crate) fn type_in(&self, id: &str, text: &str) {
        self.until("the focus", |screen| {
            screen.find(id).is_some_and(|it| it.focused)
        });
        self.xdotool("search --class doudizhu windowfocus --sync");
        let typed = self
            .run("xdotool")
            .args(["type", text.trim_end_matches('\n')])
            .status();
        assert!(typed.unwrap().success());
        if text.ends_with('\n') {
            self.keys("Return");
        }
    }

    /// With `DOUDIZHU_SCREENSHOTS=FOLDER`, saves a picture of the screen there.
    pub(crate) fn photograph(&self, name: &str) {
        if let Some(folder) = env::var_os("DOUDIZHU_SCREENSHOTS") {
            // A frame reaches the screen a moment after its layout, and the first ones take seconds.
            self.wait("a start that drew", |_| {
                !self.file("profiles/1/graphics").contains("tried")
            });
            thread::sleep(Duration::from_millis(1000));
            self.save_screen(&PathBuf::from(folder).join(format!("{name}.png")));
        }
    }

    pub(crate) fn save_screen(&self, file: &std::path::Path) {
        let saved = self
            .run("import")
            .args(["-window", "root"])
            .arg(file)
            .status();
        assert!(saved.unwrap().success());
    }
}

fn start_game(launch: &Launch, home: &TempDir, display: &str) -> Child {
    on_host(launch.host, env!("CARGO_BIN_EXE_doudizhu"))
        .args(launch.arguments.split_whitespace())
        .env("DISPLAY", display)
        // The home has a stand-in for the file manager.
        .env(
            "PATH",
            format!("{}:{}", home.path().display(), env::var("PATH").unwrap()),
        )
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .env("DOUDIZHU_HOME", home.path())
        .env("DOUDIZHU_LAYOUT", home.path().join("layout.json"))
        .envs(launch.environment.iter().copied())
        .stderr(fs::File::create(home.path().join("log")).unwrap())
        .spawn()
        .unwrap()
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for process in [&mut self.game, &mut self.server] {
            process.kill().ok();
            process.wait().ok();
        }
    }
}
