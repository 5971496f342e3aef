// A zip's table of contents. fflate's own reader tells of neither encryption nor checksums, so it cannot refuse by them.
import { checkEntryCount, type ListedFile, UnreadablePack } from "./files.ts";
import { utf8 } from "./text.ts";

export interface ZipEntry extends ListedFile {
  readonly method: number;
  readonly checksum: number;
  readonly encrypted: boolean;
  readonly link: boolean;
  /** Its bytes as they lie in the zip. */
  readonly packed: Uint8Array;
}

const SIGNATURES = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64Locator: 0x07064b50 };
const END_LENGTH = 22;
const LONGEST_COMMENT = 0xffff;
/** Stands for a number that is given in the entry's Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const UNIX_LINK = 0o12;
/** The upper half of code page 437, in which the format has names that are not UTF-8. Windows still writes them. */
const DOS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

export function damaged(how: string): UnreadablePack {
  return new UnreadablePack(`This zip is damaged: ${how}. Download or make it again.`);
}

class ZipReader {
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  entries(): ZipEntry[] {
    const end = this.end();
    const end64 = end >= 20 && this.number(end - 20, 4) === SIGNATURES.end64Locator && this.number(end - 12, 8);
    const count = end64 ? this.number(end64 + 32, 8) : this.number(end + 10, 2);
    checkEntryCount(count);
    let at = end64 ? this.number(end64 + 48, 8) : this.number(end + 16, 4);
    return Array.from({ length: count }, () => {
      const entry = this.entry(at);
      at += 46 + this.number(at + 28, 2) + this.number(at + 30, 2) + this.number(at + 32, 2);
      return entry;
    });
  }

  private slice(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length) throw damaged("it points past its own end");
    return this.bytes.subarray(at, at + length);
  }

  private number(at: number, length: number): number {
    return this.slice(at, length).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  private end(): number {
    const last = this.bytes.length - END_LENGTH;
    for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--)
      if (this.number(at, 4) === SIGNATURES.end) return at;
    if (this.bytes.length >= 4 && this.number(0, 4) === SIGNATURES.file) throw damaged("its end is missing");
    throw new UnreadablePack("This is not a zip. A mod is a folder with a `mod.yaml` in it, or a zip of one.");
  }

  private zip64Numbers(from: number, length: number): number[] {
    for (let at = from; at + 4 <= from + length; at += 4 + this.number(at + 2, 2)) {
      if (this.number(at, 2) !== 1) continue;
      const count = Math.min(3, Math.floor(this.number(at + 2, 2) / 8));
      return Array.from({ length: count }, (_, index) => this.number(at + 4 + index * 8, 8));
    }
    throw damaged("a file's size is missing");
  }

  private entry(at: number): ZipEntry {
    if (this.number(at, 4) !== SIGNATURES.entry) throw damaged("its list of files cannot be read");
    const name = this.slice(at + 46, this.number(at + 28, 2));
    const short = [24, 20, 42].map((field) => this.number(at + field, 4));
    const long = short.includes(SEE_ZIP64) ? this.zip64Numbers(at + 46 + name.length, this.number(at + 30, 2)) : [];
    const [size = 0, packedSize = 0, start = 0] = short.map((value) => (value === SEE_ZIP64 ? long.shift() : value));
    if (this.number(start, 4) !== SIGNATURES.file) throw damaged("a file is not where it is listed");
    return {
      path: utf8(name) ?? Array.from(name, (byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join(""),
      size,
      method: this.number(at + 10, 2),
      checksum: this.number(at + 16, 4),
      encrypted: (this.number(at + 8, 2) & 1) === 1,
      link: this.number(at + 40, 2) >> 12 === UNIX_LINK,
      packed: this.slice(start + 30 + this.number(start + 26, 2) + this.number(start + 28, 2), packedSize),
    };
  }
}

export function zipDirectory(bytes: Uint8Array): ZipEntry[] {
  return new ZipReader(bytes).entries();
}
