import type { Catalogue } from "../../formats/wording/catalogue";
import { en } from "../../formats/wording/en";
import { ja } from "../../formats/wording/ja";
import { defineMessages } from "../shared/language";

export const wording = defineMessages<Catalogue>(en, ja);
