import { address, SERVERLESS } from "../kit/site.ts";

/** A static host has one page for all tables. */
export const tableAddress = (code: string) => address(SERVERLESS ? `t/?table=${code}` : `t/${code}`);

/** The code in the address of a table's page. */
export const codeIn = (page: URL | Location) =>
  (SERVERLESS ? new URLSearchParams(page.search).get("table") : page.pathname.split("/").pop()) ?? "";
