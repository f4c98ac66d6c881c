use crate::Listing;
use crate::worker::Worker;

/// Watches the network for tables, until it is dropped.
pub struct Browser {
    _worker: Worker,
}

impl Browser {
    /// `on_change` gets the whole list at each change, or the reason why there will be no more.
    pub fn start(on_change: impl FnMut(Result<Vec<Listing>, String>) + Send + 'static) -> Browser {
        let worker = Worker::start(
            "browser",
            on_change,
            async |mut on_change, stop| {
                let failure = tokio::select! {
                    _ = stop => return,
                    failure = watch(|listings| on_change(Ok(listings))) => failure,
                };
                on_change(Err(failure));
            },
            |mut on_change, error| on_change(Err(error.to_string())),
        );
        Browser { _worker: worker }
    }
}

/// Returns only on failure.
pub(crate) async fn watch(mut on_change: impl FnMut(Vec<Listing>)) -> String {
    let mut shown = Vec::new();
    let browsing = net::browse(|discovered| {
        let listings = Listing::all(&discovered);
        if listings != shown {
            shown.clone_from(&listings);
            on_change(listings);
        }
    });
    browsing.await
}
