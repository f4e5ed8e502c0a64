import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import packedNotices from "../../generated/notices.txt.zst?url";
import { unpack } from "../engine/engine";

export function Licences() {
  const dialog = useRef<HTMLDialogElement>(null);
  const notices = useSignal("");

  async function show() {
    notices.value ||= new TextDecoder().decode(await unpack(packedNotices));
    dialog.current?.showModal();
  }

  return (
    <>
      <button class="link licences" onClick={() => void show()}>
        Licences and credits
      </button>
      <dialog ref={dialog} aria-labelledby="licences">
        <div class="heading">
          <h2 id="licences">Licences and credits</h2>
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
        <pre tabIndex={0}>{notices.value}</pre>
      </dialog>
    </>
  );
}
