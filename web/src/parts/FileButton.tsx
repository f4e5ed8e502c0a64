import { useRef } from "preact/hooks";
import { openFiles } from "../state/opening";

interface Props {
  id?: string;
  title?: string;
  /** The option that the file is for. With none, each file is opened as whatever it is. */
  option?: string;
  children: string;
}

export function FileButton({ id, title, option, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button id={id} title={title} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={!option}
        onChange={({ currentTarget }) => {
          void openFiles([...(currentTarget.files ?? [])], option);
          // The same file may be chosen again once it is mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
