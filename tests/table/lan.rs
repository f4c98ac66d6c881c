//! A private network of four hosts, made by scripts/lan. Nothing in it reaches this machine's own.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::program::{GAME, Program};
use crate::table::Table;

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/lan");
const INSIDE: &str = "DOUDIZHU_TEST_IN_LAN";

/// Proves that the test runs inside.
pub(crate) struct Lan(());

/// Runs the calling test again inside a private network, where it runs `test`.
pub(crate) fn inside(test: impl FnOnce(Lan)) {
    if env::var_os(INSIDE).is_some() {
        return test(Lan(()));
    }
    let name = thread::current().name().unwrap().to_owned();
    let probe = Command::new(SCRIPT)
        .args(["-n", "1", "nft", "--version"])
        .output();
    if !probe.as_ref().is_ok_and(|probe| probe.status.success()) {
        let why = format!("{name} needs Linux with namespaces, iproute2 and nftables: {probe:?}");
        assert!(env::var_os("CI").is_none(), "{why}");
        // Written past the harness, which would hide it.
        return drop(std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("SKIPPED: {why}\n").as_bytes(),
        ));
    }
    let mut again = Command::new(SCRIPT);
    again.arg(env::current_exe().unwrap()).args([
        &name,
        "--exact",
        "--include-ignored",
        "--nocapture",
    ]);
    let output = again.env(INSIDE, "1").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    print!("{}", String::from_utf8_lossy(&output.stderr));
    assert!(
        output.status.success() && said.contains("1 passed"),
        "{said}"
    );
}

/// Prints how long `wait` took, for `--nocapture`. A loaded machine may take any time.
pub(crate) fn timed<T>(what: &str, wait: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = wait();
    eprintln!("{what}: {:.2} s", began.elapsed().as_secs_f64());
    result
}

impl Lan {
    /// Hosts count from 1.
    pub(crate) fn command(&self, host: usize, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("ip");
        command
            .args(["netns", "exec", &format!("h{host}")])
            .arg(program);
        command
    }

    pub(crate) fn start(&self, host: usize, home: &Path, arguments: &str) -> Program {
        Program::spawn(
            self.command(host, GAME),
            home,
            &format!("{arguments} --json"),
        )
    }

    pub(crate) fn shell(&self, script: &str) {
        assert!(
            Command::new("sh")
                .args(["-ec", script])
                .status()
                .unwrap()
                .success(),
            "{script}"
        );
    }

    pub(crate) fn unplug(&self, host: usize) {
        self.shell(&format!("ip link set to-h{host} nomaster"));
    }

    pub(crate) fn plug_in(&self, host: usize) {
        self.shell(&format!("ip link set to-h{host} master switch"));
    }

    /// To 10.77.0.10N.
    pub(crate) fn readdress(&self, host: usize) {
        let ip = format!("ip -n h{host}");
        self.shell(&format!("{ip} -4 address flush dev eth0; {ip} address add 10.77.0.10{host}/24 dev eth0; {ip} route replace default dev eth0"));
    }

    /// One that leads nowhere.
    pub(crate) fn add_adapter(&self, host: usize, name: &str, address: &str) {
        self.shell(&format!(
            "ip link add up type veth peer name {name} netns h{host}
             ip -n h{host} address add {address} dev {name}
             ip -n h{host} link set {name} up"
        ));
    }

    /// Drops the packets that arrive at `host` and fit `which`.
    pub(crate) fn lose(&self, host: usize, which: &str) {
        let chain = "chain in { type filter hook input priority 0;";
        self.shell(&format!("echo 'table inet lossy {{ {chain} {which} drop; }}; }}' | ip netns exec h{host} nft -f -"));
    }

    /// The system refuses to send the packets that fit `which`.
    pub(crate) fn block_outgoing(&self, host: usize, which: &str) {
        let chain = "chain out { type filter hook output priority 0;";
        self.shell(&format!("echo 'table inet wall {{ {chain} {which} drop; }}; }}' | ip netns exec h{host} nft -f -"));
    }

    /// As an access point that does not pass on `multicast`, or `broadcast`.
    pub(crate) fn switch_drops(&self, kind: &str) {
        for host in 1..=4 {
            self.lose(
                host,
                &format!("iifname eth0 meta nfproto ipv4 meta pkttype {kind}"),
            );
        }
    }

    pub(crate) fn add_ipv6(&self, host: usize, address: &str) {
        self.shell(&format!(
            "ip -n h{host} address add {address}/64 dev eth0 nodad"
        ));
    }

    /// Undoes [`Lan::lose`] and [`Lan::block_outgoing`].
    pub(crate) fn mend(&self, host: usize) {
        self.shell(&format!("ip netns exec h{host} nft flush ruleset"));
    }

    /// Every host loses all TCP for that long. The kernel ends it, however busy the machine is.
    pub(crate) fn stall(&self, length: Duration) {
        let tcp = format!("elements = {{ tcp timeout {}ms }}", length.as_millis());
        let set = format!("set lost {{ type inet_proto; flags timeout; {tcp}; }}");
        let chain = "chain in { type filter hook input priority 0; meta l4proto @lost drop; }";
        self.shell(&format!(
            "for host in h1 h2 h3 h4; do
               echo 'flush ruleset; table inet stall {{ {set}; {chain}; }}' | ip netns exec $host nft -f - &
             done; wait"
        ));
    }

    /// Its adapter goes down and loses its address, as when Wi-Fi is lost.
    pub(crate) fn disconnect(&self, host: usize) {
        let ip = format!("ip -n h{host}");
        self.shell(&format!(
            "{ip} link set eth0 down; {ip} address flush dev eth0"
        ));
    }

    /// As 172.20.10.N, after [`Lan::disconnect`].
    pub(crate) fn join_hotspot(&self, host: usize) {
        let ip = format!("ip -n h{host}");
        self.shell(&format!("{ip} -4 address flush dev eth0; {ip} link set eth0 up; {ip} address add 172.20.10.{host}/28 dev eth0; {ip} route replace default dev eth0"));
    }

    /// Seat N is on host N + 1, and nobody uses mDNS.
    pub(crate) fn table(&self, options: &str) -> Table {
        Table::seat(|seat, home, address| match seat {
            0 => self.start(1, home, &format!("host --no-announce --pace 0 {options}")),
            _ => self.start(seat + 1, home, &format!("join {address} --no-announce")),
        })
    }
}
