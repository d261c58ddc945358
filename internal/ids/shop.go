package ids

import "github.com/inkwick/inkwick/item/notice"

// Shops. N is the amount of gold.
const (
	ShopFee notice.ID = "shop.fee" // Adjust: a usage fee is added to the hero's debt
)
