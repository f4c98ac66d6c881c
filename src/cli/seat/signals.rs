//! Catches Ctrl-C and its like, so that the seat can tell the table that it leaves.

use std::time::Duration;
use std::{io, thread};

pub(super) fn watch(
    on_signal: impl FnOnce() + Send + 'static,
    is_leaving: impl FnOnce() -> bool + Send + 'static,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    #[cfg(unix)]
    let mut terminate = runtime.block_on(async {
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    })?;
    #[cfg(windows)]
    let mut terminate = runtime.block_on(async { tokio::signal::windows::ctrl_close() })?;
    thread::spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                Ok(()) = tokio::signal::ctrl_c() => {}
                _ = terminate.recv() => {}
            }
        });
        on_signal();
        // The seat may be stuck on output that nobody reads.
        thread::sleep(Duration::from_secs(2));
        if is_leaving() {
            thread::sleep(peer::Peer::LEAVES_WITHIN);
        }
        std::process::exit(1);
    });
    Ok(())
}
