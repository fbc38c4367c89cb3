import type { Shell } from "./contract";

const SERVES_ROOMS_KEY = `mangala-page:rooms ${new URL(".", location.href).pathname}`;

/** The settings for rooms: those in the page's `meta` elements, and whether its host has rooms. */
export function services() {
  let servesRooms = lastAnswer();
  probe()
    .then((answer) => {
      servesRooms = answer;
      localStorage.setItem(SERVES_ROOMS_KEY, String(answer));
    })
    // Offline, the last answer stands; without storage, this one does.
    .catch(() => undefined);

  return {
    setting(name) {
      const meta = document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`);
      const own = name === "MANGALA_SERVER" && servesRooms;
      return meta?.content || (own ? new URL(".", location.href).href : "");
    },
  } satisfies Partial<Shell>;
}

/** `mangala-server` answers this itself. A static host has the app's file of that name, or none. */
async function probe(): Promise<boolean> {
  if (!navigator.onLine) throw new Error("there is no network");
  const response = await fetch("healthz", { cache: "no-store" });
  if (response.status >= 500) throw new Error("the host is down");
  return response.ok && (await response.text()).trim() === "ok";
}

function lastAnswer(): boolean {
  try {
    return localStorage.getItem(SERVES_ROOMS_KEY) === "true";
  } catch {
    return false;
  }
}
