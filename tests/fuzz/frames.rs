//! Bytes from a stranger, at either end of a handshake. None may pass for one.
#![no_main]

use tokio::io;

struct Open;

impl net::Admission for Open {
    fn greeted(&self) {}

    fn allow(&self, guess: impl FnOnce() -> bool) -> Option<bool> {
        Some(guess())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let identity = net::Identity {
        secret: [1; 32],
        version: 1,
    };
    let code = bytes
        .get(10)
        .is_some_and(|&byte| byte != 0)
        .then_some("123456");
    let (stream, address) = (|| io::join(bytes, io::sink()), ([127, 0, 0, 1], 0).into());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .unwrap();
    runtime.block_on(async {
        assert!(
            net::respond(stream(), address, &identity, code, &Open)
                .await
                .is_err()
        );
        assert!(
            net::initiate(stream(), address, &identity, code)
                .await
                .is_err()
        );
    });
});
