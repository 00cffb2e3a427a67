//! What `bench` reports. Each probe prints the same record, with only its own figures filled in.

use nanoserde::{DeJson, SerJson};

#[derive(Default, SerJson, DeJson)]
pub struct Figures {
    #[nserde(rename = "drawCalls")]
    pub draw_calls: usize,
    #[nserde(rename = "frameP50Ms")]
    pub frame_p50_ms: f64,
    #[nserde(rename = "frameP99Ms")]
    pub frame_p99_ms: f64,
    #[nserde(rename = "frameCpuP99Ms")]
    pub frame_cpu_p99_ms: f64,
    #[nserde(rename = "framesPerSecond")]
    pub frames_per_second: u32,
    #[nserde(rename = "startMs")]
    pub start_ms: u32,
    #[nserde(rename = "bareStartMs")]
    pub bare_start_ms: u32,
    #[nserde(rename = "residentMb")]
    pub resident_mb: f64,
    #[nserde(rename = "bareResidentMb")]
    pub bare_resident_mb: f64,
    #[nserde(rename = "residentGrowthMb")]
    pub resident_growth_mb: f64,
    #[nserde(rename = "playCpuPercent")]
    pub play_cpu_percent: f64,
    #[nserde(rename = "idleCpuPercent")]
    pub idle_cpu_percent: f64,
    #[nserde(rename = "idleCpuRatio")]
    pub idle_cpu_ratio: f64,
}

impl Figures {
    pub fn table(&self) -> String {
        let line = |value: f64, decimals: usize, label| format!("{value:>8.decimals$}  {label}");
        [
            line(self.draw_calls as f64, 0, "draw calls in the busiest combat frame"),
            line(self.frame_p50_ms, 3, "ms to update and submit a frame, median"),
            line(self.frame_p99_ms, 3, "ms to update and submit a frame, 99th percentile"),
            line(
                self.frame_cpu_p99_ms,
                3,
                "ms of that in which the thread had a core, 99th percentile",
            ),
            line(self.frames_per_second.into(), 0, "frames a second in play"),
            line(self.start_ms.into(), 0, "ms from start to the first frame"),
            line(self.bare_start_ms.into(), 0, "ms for a bare window"),
            line(self.resident_mb, 1, "MB resident, at most"),
            line(self.bare_resident_mb, 1, "MB for a bare window"),
            line(self.resident_growth_mb, 1, "MB more after showing every scene a second time"),
            line(self.play_cpu_percent, 1, "% of a core in play"),
            line(self.idle_cpu_percent, 1, "% of a core once untouched for 10 s"),
            line(self.idle_cpu_ratio, 3, "idle CPU as a share of that in play"),
        ]
        .join("\n")
    }
}
