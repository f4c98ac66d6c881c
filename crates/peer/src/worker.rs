use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{io, thread};

use tokio::runtime::Builder;
use tokio::sync::oneshot;

/// How long stopping may take, for the last messages and the last write to the history.
pub(crate) const GOODBYE: Duration = Duration::from_millis(900);

/// How much longer it may take for a slow disk: the save under way, and the last.
pub(crate) const LAST_SAVE: Duration = Duration::from_secs(5);
/// The longest that dropping a worker waits.
pub(crate) const STOPPING: Duration = Duration::from_millis(100)
    .saturating_add(LAST_SAVE)
    .saturating_add(GOODBYE);

/// Resolves when its worker is dropped.
pub(crate) type Stop = oneshot::Receiver<()>;

/// A thread with a tokio runtime. Dropping it asks the work to stop, and waits a moment for that.
pub(crate) struct Worker {
    stop: Option<oneshot::Sender<()>>,
    done: Mutex<mpsc::Receiver<()>>,
}

impl Worker {
    /// `state` goes to `work`, or to `failed` if the runtime cannot be built.
    pub(crate) fn start<T: Send + 'static, F: Future<Output = ()>>(
        name: &str,
        state: T,
        work: impl FnOnce(T, Stop) -> F + Send + 'static,
        failed: impl FnOnce(T, io::Error) + Send + 'static,
    ) -> Worker {
        let (stop, stopped) = oneshot::channel();
        let (finished, done) = mpsc::channel();
        let run = move || {
            match Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(work(state, stopped));
                    // A bot may still be thinking, or a name resolving.
                    runtime.shutdown_background();
                }
                Err(error) => failed(state, error),
            }
            drop(finished);
        };
        thread::Builder::new()
            .name(name.to_owned())
            .spawn(run)
            .expect("the system starts a thread");
        Worker {
            stop: Some(stop),
            done: Mutex::new(done),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.take();
        if let Ok(done) = self.done.get_mut() {
            let _ = done.recv_timeout(STOPPING);
        }
    }
}
