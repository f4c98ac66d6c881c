//! A slow link in the private LAN. It holds back every packet, so connecting is slow too, and it
//! needs no netem, which small kernels lack.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crate::lan::Lan;

/// From now on all that goes to or from `host` takes that much longer.
pub(crate) fn delay(lan: &Lan, host: usize, each_way: Duration) {
    let [near, far] = ["near", "far"].map(|end| tap(&format!("{end}-h{host}")));
    lan.shell(&format!(
        "ip link add slow-h{host} up type bridge mcast_snooping 0
         ip link set to-h{host} master slow-h{host}
         ip link set near-h{host} up master slow-h{host}
         ip link set far-h{host} up master switch"
    ));
    relay(
        near.try_clone().unwrap(),
        far.try_clone().unwrap(),
        each_way,
    );
    relay(far, near, each_way);
}

/// A new adapter, whose frames are read from the file and written to it.
#[expect(unsafe_code)]
fn tap(name: &str) -> File {
    let file = File::options().read(true).write(true).open("/dev/net/tun");
    let file = file.expect("a slow link needs /dev/net/tun");
    let mut request = libc::ifreq {
        ifr_name: std::array::from_fn(|at| name.as_bytes().get(at).map_or(0, |&it| it as _)),
        ifr_ifru: libc::__c_anonymous_ifr_ifru {
            ifru_flags: (libc::IFF_TAP | libc::IFF_NO_PI) as _,
        },
    };
    // SAFETY: the descriptor is open, and TUNSETIFF takes an `ifreq`, which outlives the call.
    let result = unsafe { libc::ioctl(file.as_raw_fd(), libc::TUNSETIFF, &mut request) };
    assert_eq!(result, 0, "{}", std::io::Error::last_os_error());
    file
}

fn relay(mut from: File, mut to: File, delay: Duration) {
    let (sender, frames) = mpsc::channel();
    thread::spawn(move || {
        let mut frame = [0; 2048];
        while let Ok(length) = from.read(&mut frame) {
            let _ = sender.send((Instant::now() + delay, frame[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, frame) in frames {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write(&frame);
        }
    });
}
