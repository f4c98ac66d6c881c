//! The audio device, on a thread of its own. Bevy opens it only once, so its sound would end with
//! the first headphones that are unplugged.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use art::Sound;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player};

/// Any more sounds than this, waiting for a slow device, are not played.
const MOST_WAITING: usize = 8;
/// After a search that found no device.
const RETRY: Duration = Duration::from_secs(5);

enum Request {
    /// With its volume, from 0 to 1.
    Play(Sound, f32),
    /// A device that has failed may spin until it is closed.
    CheckDevice,
}

pub(super) struct Output(SyncSender<Request>);

impl Output {
    pub(super) fn start() -> Output {
        let (sender, requests) = mpsc::sync_channel(MOST_WAITING);
        let own = sender.clone();
        thread::spawn(move || serve(&requests, &own));
        Output(sender)
    }

    pub(super) fn play(&self, sound: Sound, volume: f32) {
        self.0.try_send(Request::Play(sound, volume)).ok();
    }
}

fn serve(requests: &Receiver<Request>, own: &SyncSender<Request>) {
    let (mut device, mut next_search) = (None::<Device>, Instant::now());
    let mut clips = HashMap::new();
    for request in requests {
        device.take_if(|it| it.failed.load(Relaxed) || it.default != default_id());
        let Request::Play(sound, volume) = request else {
            continue;
        };
        if device.is_none() && next_search <= Instant::now() {
            device = Device::find(own);
            if device.is_none() {
                next_search = Instant::now() + RETRY;
            }
        }
        if let Some(device) = &mut device {
            let clip = clips.entry(sound).or_insert_with(|| {
                let rate = const { NonZero::new(Sound::RATE).unwrap() };
                SamplesBuffer::new(NonZero::<u16>::MIN, rate, sound.samples())
            });
            let voice = Player::connect_new(device.sink.mixer());
            voice.set_volume(volume);
            voice.append(clip.clone());
            device.voices.insert(sound, voice);
        }
    }
}

fn default_id() -> Option<DeviceId> {
    cpal::default_host().default_output_device()?.id().ok()
}

struct Device {
    /// Each sound has one voice, which restarts, so that voices cannot pile up.
    voices: HashMap<Sound, Player>,
    sink: MixerDeviceSink,
    failed: Arc<AtomicBool>,
    /// The system's default device when this one was opened.
    default: Option<DeviceId>,
}

impl Device {
    /// The system's default, or else the first real one that opens.
    fn find(requests: &SyncSender<Request>) -> Option<Device> {
        let (host, open) = (cpal::default_host(), |it| Device::open(it, requests));
        let is_real = |it: &cpal::Device| {
            (it.description()).is_ok_and(|it| it.driver().is_some_and(|name| name != "null"))
        };
        (host.default_output_device().and_then(open))
            .or_else(|| host.output_devices().ok()?.filter(is_real).find_map(open))
    }

    fn open(device: cpal::Device, requests: &SyncSender<Request>) -> Option<Device> {
        let (default, failed) = (default_id(), Arc::new(AtomicBool::new(false)));
        let (flag, requests) = (failed.clone(), requests.clone());
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Relaxed) {
                requests.try_send(Request::CheckDevice).ok();
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        let mut sink = (builder
            .with_error_callback(on_error)
            .open_sink_or_fallback())
        .ok()?;
        sink.log_on_drop(false);
        Some(Device {
            voices: HashMap::new(),
            sink,
            failed,
            default,
        })
    }
}
