//! Which graphics processor and back end draw the window, and which to try when those fail.

use bevy::prelude::*;
use bevy::render::settings::{Backends, PowerPreference, WgpuSettings};

use crate::gui::kit;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    /// A card game need not wake a laptop's second processor.
    LowPower,
    /// Where there is a Vulkan driver, wgpu would never try this.
    DirectX,
    HighPower,
    Software,
}

use Choice::*;

const IN_ORDER: &[Choice] = match (cfg!(windows), cfg!(target_os = "macos")) {
    (true, _) => &[LowPower, DirectX, HighPower, Software],
    (_, true) => &[LowPower, HighPower],
    _ => &[LowPower, HighPower, Software],
};

impl Choice {
    pub(super) fn name(self) -> &'static str {
        match self {
            LowPower => "low-power",
            DirectX => "directx",
            HighPower => "high-power",
            Software => "software",
        }
    }

    pub(super) fn named(name: &str) -> Option<Choice> {
        IN_ORDER.iter().copied().find(|it| it.name() == name)
    }

    /// After the last comes the first.
    pub(super) fn next(self) -> Choice {
        let mut later = IN_ORDER.iter().skip_while(|it| **it != self);
        later.nth(1).copied().unwrap_or(LowPower)
    }

    /// `WGPU_BACKEND` and `WGPU_POWER_PREF` overrule it.
    pub(super) fn settings(self) -> WgpuSettings {
        let (backends, power) = match self {
            LowPower | Software => (Backends::all(), PowerPreference::LowPower),
            DirectX => (Backends::DX12, PowerPreference::LowPower),
            HighPower => (Backends::all(), PowerPreference::HighPerformance),
        };
        WgpuSettings {
            backends: Some(Backends::from_env().unwrap_or(backends)),
            power_preference: PowerPreference::from_env().unwrap_or(power),
            force_fallback_adapter: self == Software,
            memory_hints: kit::small_graphics_blocks(),
            ..default()
        }
    }
}
