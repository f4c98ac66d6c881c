use crate::listing::watch;
use crate::worker::Worker;
use crate::{Fault, Listen, Listing};

/// Watches the network for tables, until it is dropped.
pub struct Browser {
    _worker: Worker,
}

impl Browser {
    /// `on_change` gets the whole list at each change, or the reason why there will be no more.
    pub fn start(on_change: impl FnMut(Result<Vec<Listing>, Fault>) + Send + 'static) -> Browser {
        let worker = Worker::start(
            "browser",
            on_change,
            async |mut on_change, stop| {
                let failure = tokio::select! {
                    _ = stop => return,
                    failure = watch(Listen::lan().search(), |listings| on_change(Ok(listings))) => failure,
                };
                on_change(Err(failure));
            },
            |mut on_change, error| on_change(Err((&error).into())),
        );
        Browser { _worker: worker }
    }
}
