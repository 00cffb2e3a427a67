// What the page itself says, while the game cannot.

const ENGLISH = {
  loading: "Loading…",
  unreachable: "The download has stopped. Check your connection.",
  retry: "Try again",
  pictureLost: "The browser has reset its graphics. Reload to carry on.",
  reload: "Reload",
  noGraphics: "This game needs WebGL, which this browser lacks or has turned off.",
  whichFile: "Choose the progress file to import.",
  chooseFile: "Choose file",
  cancel: "Cancel",
  copyByHand: "The browser did not let the game copy this. Copy it from here:",
};

/** @type {typeof ENGLISH} */
const KOREAN = {
  loading: "불러오는 중…",
  unreachable: "다운로드가 멈췄습니다. 인터넷 연결을 확인해 주세요.",
  retry: "다시 시도",
  pictureLost: "브라우저의 그래픽이 초기화되었습니다. 새로 고치면 이어서 할 수 있습니다.",
  reload: "새로 고침",
  noGraphics: "이 게임에는 WebGL이 필요합니다. 이 브라우저는 지원하지 않거나 꺼져 있습니다.",
  whichFile: "가져올 진행 파일을 선택해 주세요.",
  chooseFile: "파일 선택",
  cancel: "취소",
  copyByHand: "브라우저가 복사를 허용하지 않았습니다. 아래에서 직접 복사해 주세요.",
};

const asked = new URLSearchParams(location.search).get("lang") ?? navigator.language;
export const language = /^ko\b/i.test(asked) ? "ko" : "en";
export const texts = language === "ko" ? KOREAN : ENGLISH;
