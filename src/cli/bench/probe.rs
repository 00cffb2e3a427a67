//! The processes that `bench` measures.

use super::figures::Figures;
use super::percentile;
use super::thumb::Thumb;
use crate::cli::json::rounded;
use crate::cli::{Global, Outcome, open_window, print};
use crate::content::Content;
use crate::host::{DEVICES, Device, Launch};
use crate::platform::desktop::{Desktop, Geometry};
use crate::save::{Memory, Storage};
use crate::shots::{self, Shot};
use crate::window::{GameWindow, WindowSetup};
use cpu_time::{ProcessTime, ThreadTime};
use macroquad::window::next_frame;
use nanoserde::SerJson;
use std::sync::Arc;
use std::time::Instant;

pub const FIRST_FRAME: &str = "first frame";

/// The phone that shots are staged on.
const PHONE: Device = DEVICES[1];
const BUSIEST_SCENE: &str = "combat-crowd";
const PLAY_FRAMES: usize = 900;
/// Frames given to a window or scene to load what it shows, before it is measured.
const WARM_UP_FRAMES: usize = 10;
const UNTOUCHED_SECONDS: f64 = 10.0;
const IDLE_SECONDS: f64 = 5.0;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Probe {
    /// A window that only clears itself.
    Bare,
    /// The game as a new player starts it.
    Start,
    /// A fight, then a rest, then every scene.
    Play,
}

impl Probe {
    pub fn run(self, global: &Global) -> Outcome {
        let content = if matches!(self, Self::Bare) { None } else { Some(global.content()?) };
        open_window(Geometry::of_device(PHONE), async move {
            let figures = match content {
                None => Some(bare().await),
                Some(content) => self.game(content).await,
            };
            // With nobody reading, there is nobody to tell either.
            if let Some(figures) = figures {
                let _ = print(figures.serialize_json());
            }
            macroquad::miniquad::window::order_quit();
        })
    }

    /// `None` if the window is closed meanwhile.
    async fn game(self, content: Content) -> Option<Figures> {
        // The player's own saves are left alone.
        let storage: Arc<dyn Storage> = Arc::new(Memory::default());
        let host = Desktop::new(storage.clone(), None, None);
        let mut player =
            GameWindow::new(host, WindowSetup::new(content, storage, Launch::default()));
        frames(&mut player, 1).await?;
        let _ = print(FIRST_FRAME);
        match self {
            Self::Play => play(&mut player).await,
            _ => Some(Figures::default()),
        }
    }
}

async fn bare() -> Figures {
    next_frame().await;
    let _ = print(FIRST_FRAME);
    for _ in 0..WARM_UP_FRAMES {
        next_frame().await;
    }
    Figures { bare_resident_mb: rounded(resident_mb(), 1), ..Figures::default() }
}

async fn play(player: &mut GameWindow<Desktop>) -> Option<Figures> {
    let (mut milliseconds, mut cpu_milliseconds, mut draw_calls) = (Vec::new(), Vec::new(), 0);
    let (mut playing, mut thumb) = (Usage::default(), Thumb::default());
    stage(player, BUSIEST_SCENE).await?;
    for _ in 0..PLAY_FRAMES {
        let clocks = Clocks::start();
        let (touch, cpu) = (thumb.next(&player.session.app), ThreadTime::now());
        let cost = player.frame(touch.as_slice())?;
        cpu_milliseconds.push(cpu.elapsed().as_secs_f64() * 1000.0);
        next_frame().await;
        playing.add(clocks);
        milliseconds.push(cost.seconds * 1000.0);
        draw_calls = draw_calls.max(cost.draw_calls);
        if Thumb::fight_is_over(&player.session.app) {
            stage(player, BUSIEST_SCENE).await?;
            thumb = Thumb::default();
        }
    }
    let mut resident = resident_mb();

    stage(player, BUSIEST_SCENE).await?;
    rest(player, UNTOUCHED_SECONDS).await?;
    let idle = rest(player, IDLE_SECONDS).await?;

    let mut after_tour = [0.0; 2];
    for after in &mut after_tour {
        for shot in Shot::all() {
            stage(player, shot.name).await?;
            resident = resident.max(resident_mb());
        }
        *after = resident_mb();
    }
    Some(Figures {
        draw_calls,
        frame_p50_ms: rounded(percentile(milliseconds.clone(), 50), 3),
        frame_p99_ms: rounded(percentile(milliseconds, 99), 3),
        frame_cpu_p99_ms: rounded(percentile(cpu_milliseconds, 99), 3),
        frames_per_second: (PLAY_FRAMES as f64 / playing.wall).round() as u32,
        resident_mb: rounded(resident, 1),
        resident_growth_mb: rounded(after_tour[1] - after_tour[0], 1),
        play_cpu_percent: rounded(playing.cpu_percent(), 1),
        idle_cpu_percent: rounded(idle.cpu_percent(), 1),
        idle_cpu_ratio: rounded(idle.cpu_percent() / playing.cpu_percent(), 3),
        ..Figures::default()
    })
}

async fn stage(player: &mut GameWindow<Desktop>, scene: &str) -> Option<()> {
    let content = player.session.app.content().clone();
    player.session.app = shots::app(content, scene).expect("the scene is among the shots");
    frames(player, WARM_UP_FRAMES).await
}

async fn frames(player: &mut GameWindow<Desktop>, count: usize) -> Option<()> {
    for _ in 0..count {
        player.frame(&[])?;
        next_frame().await;
    }
    Some(())
}

/// Leaves the game untouched for this long.
async fn rest(player: &mut GameWindow<Desktop>, seconds: f64) -> Option<Usage> {
    let mut usage = Usage::default();
    while usage.wall < seconds {
        let clocks = Clocks::start();
        frames(player, 1).await?;
        usage.add(clocks);
    }
    Some(usage)
}

fn resident_mb() -> f64 {
    memory_stats::memory_stats().map_or(0.0, |usage| usage.physical_mem as f64 / 1e6)
}

struct Clocks(Instant, ProcessTime);

impl Clocks {
    fn start() -> Self {
        Self(Instant::now(), ProcessTime::now())
    }
}

/// Seconds that passed, and seconds of CPU on all threads.
#[derive(Default)]
struct Usage {
    wall: f64,
    cpu: f64,
}

impl Usage {
    fn add(&mut self, Clocks(wall, cpu): Clocks) {
        self.wall += wall.elapsed().as_secs_f64();
        self.cpu += cpu.elapsed().as_secs_f64();
    }

    fn cpu_percent(&self) -> f64 {
        100.0 * self.cpu / self.wall
    }
}
