//! Screens that are small, and monitors, graphics and audio devices that go away.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::thread;

use crate::audio_device::{AudioDevice, make_pipe};
use crate::desktop::{Desktop, Launch};
use crate::lan;

impl Desktop {
    /// `what` is `monitor` or `device`.
    fn lose(&self, what: &str) {
        let request = self.home.path().join("layout").with_extension(what);
        fs::write(&request, "").unwrap();
        self.wait("the loss", |_| {
            self.xdotool("mousemove 1 1 mousemove 2 2");
            !request.exists()
        });
    }

    /// A hash of what the screen really shows.
    fn pixels(&self) -> Vec<u8> {
        let hash = ["-silent", "-window", "root", "-format", "%#", "info:"];
        let hash = self.run("import").args(hash).output().unwrap().stdout;
        assert!(!hash.is_empty());
        hash
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch::default());
        window.clicks(&["settings", "close"]);
        window.lose("monitor");
        window.click("settings");
        window.sees("nickname");
    });
}

#[test]
fn the_first_window_fits_a_small_screen_at_any_scale() {
    lan::inside(|_| {
        for (screen, scale) in [((1366, 768), "1.5"), ((1024, 600), "1")] {
            let window = Desktop::open(&Launch {
                size: (1280, 720),
                screen: Some(screen),
                environment: &[("WINIT_X11_SCALE_FACTOR", scale)],
                ..Launch::default()
            });
            window.until("a window that fits", |it| it.width == screen.0);
            window.check_and_photograph(&format!("screen-{}", screen.0));
            window.click("settings");
            window.sees("nickname");
        }
    });
}

#[test]
fn a_lost_graphics_device_is_logged_and_replaced() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch::default());
        window.clicks(&["settings", "close"]);
        window.wait("a start that drew", |_| {
            window.file("profiles/1/graphics").is_empty()
        });
        window.xdotool("mousemove 2 2");
        window.click("settings");
        window.sees("nickname");
        window.xdotool("mousemove 2 2");
        let settings = steady_pixels(&window);
        window.click("close");

        window.lose("device");
        window.wait("the log", |_| {
            (window.file("crashes/graphics.log")).contains("low-power: DeviceLost")
        });
        window.click("settings");
        window.xdotool("mousemove 2 2");
        window.wait("the same picture", |_| window.pixels() == settings);
    });
}

/// A frame reaches the screen after its layout, but before the next frame begins.
fn steady_pixels(window: &Desktop) -> Vec<u8> {
    for x in 3..7 {
        let before = window.screen().frame;
        window.xdotool(&format!("mousemove {x} 2"));
        window.until("another frame", |screen| screen.frame > before);
    }
    window.pixels()
}

#[test]
fn a_start_that_drew_nothing_is_followed_by_other_graphics() {
    lan::inside(|_| {
        let mut window = Desktop::open(&Launch::default());
        window.clicks(&["settings", "close", "quit"]);
        assert!(window.game.wait().unwrap().success());
        let tried = window.home.path().join("profiles/1/graphics");
        assert!(!tried.exists());
        fs::write(tried, "high-power tried").unwrap();
        window.restart(&Launch::default());
        window.wait("the next choice", |_| {
            window.file("profiles/1/graphics") == "software works\n"
        });
        assert!((window.file("crashes/graphics.log")).contains("high-power drew nothing"));
    });
}

/// Clicks until the device, which is a pipe, carries a sound. Then it breaks, and another has its name.
fn hear_a_click(window: &Desktop, pipe: &Path) {
    let pipe = pipe.to_owned();
    let listener = thread::spawn(move || {
        let (mut device, mut samples) = (File::open(&pipe).unwrap(), [0; 4096]);
        while samples.iter().all(|&byte| byte == 0) {
            device.read_exact(&mut samples).unwrap();
        }
        fs::remove_file(&pipe).unwrap();
        make_pipe(&pipe);
    });
    window.wait("a sound", |_| {
        window.clicks(&["settings", "close"]);
        listener.is_finished()
    });
    listener.join().unwrap();
}

#[test]
fn sound_comes_back_after_its_device_has_failed() {
    lan::inside(|_| {
        let device = AudioDevice::new();
        let window = Desktop::open(&Launch {
            environment: &[device.variable()],
            ..Launch::default()
        });
        hear_a_click(&window, &device.pipe);
        hear_a_click(&window, &device.pipe);
    });
}
