// The client's files, in IndexedDB.
import { messageOf, note } from "./dom.js";

/** @typedef {{path: string, blob: Blob, size: number, modified: number}} StoredFile */

const FILES = "files";

/** What PageHost.Store describes. Where the browser keeps nothing, it says so and the game goes on. */
export class Store {
  /** @type {IDBDatabase | null} */
  #database = null;

  static async open() {
    const store = new Store();
    try {
      const opening = indexedDB.open("doppel");
      opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
      store.#database = await new Promise((resolve, reject) => {
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = () => reject(opening.error);
      });
    } catch {
      note("This browser lets the page keep nothing, so after a reload you are someone new.");
    }
    return store;
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest<T>} request
   * @returns {Promise<T | undefined>}
   */
  async #transact(mode, request) {
    try {
      const transaction = this.#database?.transaction(FILES, mode);
      if (!transaction) return undefined;
      const made = request(transaction.objectStore(FILES));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(made.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      note(`The browser's storage failed: ${messageOf(error)}`);
      return undefined;
    }
  }

  /** @returns {Promise<StoredFile[]>} */
  async list() {
    return (await this.#transact("readonly", (files) => files.getAll())) ?? [];
  }

  /** @param {string} path */
  async read(path) {
    /** @type {StoredFile | undefined} */
    const file = await this.#transact("readonly", (files) => files.get(path));
    return new Int8Array((await file?.blob.arrayBuffer()) ?? new ArrayBuffer(0));
  }

  /**
   * @param {string} path
   * @param {BlobPart} content
   * @param {number} modified
   * @returns {Promise<boolean>} whether it was kept
   */
  async write(path, content, modified) {
    const blob = new Blob([content]);
    return Boolean(await this.#transact("readwrite", (files) => files.put({ path, blob, size: blob.size, modified })));
  }

  /** @param {string} path */
  async remove(path) {
    await this.#transact("readwrite", (files) => files.delete(path));
  }
}
